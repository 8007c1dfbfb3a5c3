//! The screens that iOS itself provides, as blank pages with the button that closes them.

use cydios_core::ui::Rect;
use cydios_runtime::objc::{Block, Id, Library, Result, Runtime};

use super::view_controller::make_view;
use crate::controls::control::on_tap;
use crate::declare::Cosmetic;
use crate::graphics::color;
use crate::screen::display;
use crate::view::state::{add_new, view};

/// `UIImagePickerControllerSourceType`.
const CAMERA: i64 = 1;

struct SystemScreen {
    class: &'static str,
    superclass: &'static str,
    button: &'static str,
    /// The getter of the delegate, and what it is told. A delegate that listens must dismiss.
    delegate: &'static str,
    news: &'static str,
}

const fn screen([class, superclass, button, delegate, news]: [&'static str; 5]) -> SystemScreen {
    SystemScreen { class, superclass, button, delegate, news }
}

const SCREENS: [SystemScreen; 6] = [
    screen([
        "UIImagePickerController",
        "UINavigationController",
        "Cancel",
        "delegate",
        "imagePickerControllerDidCancel:",
    ]),
    screen([
        "PHPickerViewController",
        "UIViewController",
        "Cancel",
        "delegate",
        "picker:didFinishPicking:",
    ]),
    screen([
        "MFMailComposeViewController",
        "UINavigationController",
        "Cancel",
        "mailComposeDelegate",
        "mailComposeController:didFinishWithResult:error:",
    ]),
    screen([
        "SFSafariViewController",
        "UIViewController",
        "Done",
        "delegate",
        "safariViewControllerDidFinish:",
    ]),
    screen(["UIActivityViewController", "UIViewController", "Close", "self", ""]),
    screen(["MPMoviePlayerViewController", "UIViewController", "Done", "self", ""]),
];

pub(super) fn define(library: &mut Library) {
    for screen in &SCREENS {
        let class = library.class(screen.class, screen.superclass);
        class.method("loadView", load_view);
        class.method("_hostClose:", close);
    }
    let class = library.class("UIImagePickerController", "UINavigationController");
    // As in the Simulator, there is no camera.
    class.class_method("isSourceTypeAvailable:", |_, _, source: i64| Ok(source != CAMERA));
    class.objects("mediaTypes cameraOverlayView");
    class.integers("sourceType videoQuality cameraDevice");
    class.flags(false, "allowsEditing showsCameraControls");
    let class = library.class("SFSafariViewController", "UIViewController");
    class.methods(
        &["initWithURL:", "initWithURL:configuration:", "initWithURL:entersReaderIfAvailable:"],
        |rt, this, url: Id| {
            rt.note_sent(&rt.url(url).unwrap_or_default(), &[], &[]);
            init(rt, this, ())
        },
    );
    class.stored_weak("delegate");
    let class = library.class("UIActivityViewController", "UIViewController");
    class.method("initWithActivityItems:applicationActivities:", init);
    class.objects("excludedActivityTypes");
}

fn init(rt: &mut Runtime, this: Id, (): ()) -> Result<Id> {
    rt.get(this, "init")
}

fn kind_of(rt: &mut Runtime, this: Id) -> &'static SystemScreen {
    SCREENS.iter().find(|it| rt.is_kind_of(this, it.class)).unwrap_or(&SCREENS[0])
}

fn load_view(rt: &mut Runtime, this: Id, (): ()) -> Result<()> {
    let (root, white, top) =
        (make_view(rt, this, "UIView")?, color::named(rt, "whiteColor"), display(rt).safe_area.top);
    view(rt, root).background = rt.strong(white);
    let (button, title) =
        (add_new(rt, root, "UIButton", Rect::new(8.0, top, 80.0, 44.0))?, kind_of(rt, this).button);
    rt.tell(button, "setTitle:forState:", (title, 0_u64))?;
    on_tap(rt, button, this, "_hostClose:")
}

fn close(rt: &mut Runtime, this: Id, (): ()) -> Result<()> {
    let screen = kind_of(rt, this);
    let delegate = rt.get(this, screen.delegate)?;
    let heard =
        rt.send_if_responds::<()>(delegate, screen.news, (this, Id::NIL, Id::NIL))?.is_some();
    if heard && screen.button == "Cancel" {
        return Ok(());
    }
    rt.tell(this, "dismissViewControllerAnimated:completion:", (true, Block::default()))
}
