#!/usr/bin/env python3
"""A suite as a team would write it with Appium's Python client. Usage: test_shop.py SERVER_URL"""

import sys
import unittest

from appium import webdriver
from appium.options.ios import XCUITestOptions
from appium.webdriver.common.appiumby import AppiumBy
from appium.webdriver.webelement import WebElement
from selenium.common.exceptions import NoSuchElementException


class Shop(unittest.TestCase):
    def setUp(self) -> None:
        options = XCUITestOptions()
        options.bundle_id = "com.example.shop"
        self.driver = webdriver.Remote(sys.argv[1], options=options)
        self.addCleanup(self.driver.quit)
        self.driver.implicitly_wait(1)

    def named(self, name: str) -> WebElement:
        return self.driver.find_element(AppiumBy.ACCESSIBILITY_ID, name)

    def test_logging_in(self) -> None:
        self.named("Account").click()
        self.named("Orders").click()
        self.driver.find_element(AppiumBy.CLASS_NAME, "XCUIElementTypeTextField").send_keys("ann@example.com")
        self.driver.find_element(AppiumBy.IOS_CLASS_CHAIN, "**/XCUIElementTypeSecureTextField").send_keys("opensesame")
        self.assertTrue(self.driver.is_keyboard_shown())
        self.driver.find_element(AppiumBy.XPATH, "//XCUIElementTypeButton[@name='Log in']").click()
        greeting = self.driver.find_element(AppiumBy.IOS_PREDICATE, "label BEGINSWITH 'Logged in as ann'")
        self.assertTrue(greeting.is_displayed())

    def test_an_empty_cart_is_not_checked_out(self) -> None:
        self.named("Cart").click()
        self.named("Check out").click()
        self.assertIn("empty", self.driver.switch_to.alert.text)
        self.driver.switch_to.alert.accept()
        self.assertRaises(NoSuchElementException, self.named, "Place order")

    def test_a_setting_outlives_the_process(self) -> None:
        for value in "01":
            self.named("Account").click()
            self.named("Settings").click()
            self.assertEqual(self.named("newsletter").get_attribute("value"), value)
            self.named("newsletter").click()
            self.assertTrue(self.driver.terminate_app("com.example.shop"))
            self.driver.activate_app("com.example.shop")


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
