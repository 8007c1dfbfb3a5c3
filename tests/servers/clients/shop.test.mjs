// A suite as a team would write it with WebdriverIO. Usage: node shop.test.mjs SERVER_URL
import assert from "node:assert/strict";
import { afterEach, beforeEach, test } from "node:test";
import { remote } from "webdriverio";

const server = new URL(process.argv[2]);
let driver;

beforeEach(async () => {
  driver = await remote({
    hostname: server.hostname,
    port: Number(server.port),
    logLevel: "error",
    capabilities: {
      platformName: "iOS",
      "appium:automationName": "XCUITest",
      "appium:bundleId": "com.example.shop",
    },
  });
});

afterEach(() => driver.deleteSession());

test("the last product can be ordered", async () => {
  const rows = await driver.$$("XCUIElementTypeCell");
  await rows[rows.length - 1].click();
  await driver.$("~Add to cart").click();
  await driver.$("~Cart").click();
  await driver.$("~Check out").click();
  await driver.$("~Place order").click();
  await driver.execute("mobile: alert", { action: "accept", buttonLabel: "Confirm" });
  await driver.$("~Place order").waitForExist({ reverse: true });
});

test("a drag scrolls the catalog", async () => {
  const first = await driver.$("-ios class chain:**/XCUIElementTypeCell[1]");
  assert.equal(await first.isDisplayed(), true);
  await driver.action("pointer").move(200, 600).down().move({ x: 200, y: 200, duration: 900 }).up().perform();
  assert.equal(await first.isDisplayed(), false);
});

test("the filter's controls take values", async () => {
  await driver.$("~Filter").click();
  await driver.$("~price").addValue("0.25");
  assert.equal(await driver.$("~price").getText(), "25%");
  const wheel = await driver.$("XCUIElementTypePickerWheel");
  const before = await wheel.getText();
  await driver.execute("mobile: selectPickerWheelValue", { elementId: wheel.elementId, order: "next" });
  assert.notEqual(await wheel.getText(), before);
});
