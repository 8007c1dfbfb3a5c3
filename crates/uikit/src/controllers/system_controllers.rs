//! The screens that iOS itself provides, as blank pages with the button that closes them.

use cydios_core::ui::Rect;
use cydios_runtime::objc::{Block, Id, Library, Result, Runtime};

use super::sheet::require_anchor;
use super::view_controller::{init_designated, make_view};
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
    /// The getter of the delegate, and what it is told.
    delegate: &'static str,
    news: &'static str,
}

/// The screens that stay until a delegate that listens has dismissed them.
const DISMISSED_BY_DELEGATE: &str =
    "UIImagePickerController PHPickerViewController MFMailComposeViewController
    MFMessageComposeViewController";

const fn screen([class, superclass, button, delegate, news]: [&'static str; 5]) -> SystemScreen {
    SystemScreen { class, superclass, button, delegate, news }
}

const SCREENS: [SystemScreen; 14] = [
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
    screen([
        "UIDocumentPickerViewController",
        "UIViewController",
        "Cancel",
        "delegate",
        "documentPickerWasCancelled:",
    ]),
    screen([
        "MFMessageComposeViewController",
        "UINavigationController",
        "Cancel",
        "messageComposeDelegate",
        "messageComposeViewController:didFinishWithResult:",
    ]),
    screen([
        "UIColorPickerViewController",
        "UIViewController",
        "Close",
        "delegate",
        "colorPickerViewControllerDidFinish:",
    ]),
    screen([
        "UIFontPickerViewController",
        "UIViewController",
        "Close",
        "delegate",
        "fontPickerViewControllerDidCancel:",
    ]),
    screen([
        "CNContactPickerViewController",
        "UIViewController",
        "Cancel",
        "delegate",
        "contactPickerDidCancel:",
    ]),
    screen([
        "SKStoreProductViewController",
        "UIViewController",
        "Done",
        "delegate",
        "productViewControllerDidFinish:",
    ]),
    screen([
        "QLPreviewController",
        "UIViewController",
        "Done",
        "delegate",
        "previewControllerDidDismiss:",
    ]),
    screen(["AVPlayerViewController", "UIViewController", "Done", "self", ""]),
    screen(["UIActivityViewController", "UIViewController", "Close", "self", ""]),
    screen(["MPMoviePlayerViewController", "UIViewController", "Done", "self", ""]),
];

pub(super) fn define(library: &mut Library) {
    for screen in &SCREENS {
        let class = library.class(screen.class, screen.superclass);
        class.method("loadView", load_view);
        class.method("_hostClose:", close);
        if screen.superclass == "UIViewController" {
            class.weak_objects("delegate");
        }
    }
    let class = library.class("UIImagePickerController", "UINavigationController");
    // As in the Simulator, there is no camera.
    class.class_method("isSourceTypeAvailable:", |_, _, source: i64| Ok(source != CAMERA));
    class.class_method("availableMediaTypesForSourceType:", |rt, _, ()| {
        Ok(rt.new_strings(&["public.image", "public.movie"]))
    });
    class.ignore_class_methods(&["isCameraDeviceAvailable:", "isFlashAvailableForCameraDevice:"]);
    class.objects("mediaTypes cameraOverlayView");
    class.reals("videoMaximumDuration");
    class.integers(
        "sourceType videoQuality cameraDevice cameraCaptureMode cameraFlashMode imageExportPreset",
    );
    class.flags(false, "allowsEditing showsCameraControls");
    let class = library.class("SFSafariViewController", "UIViewController");
    class.methods(
        &["initWithURL:", "initWithURL:configuration:", "initWithURL:entersReaderIfAvailable:"],
        |rt, this, url: Id| {
            rt.note_sent(&rt.url(url).unwrap_or_default(), &[], &[]);
            init(rt, this, ())
        },
    );
    class.integers("dismissButtonStyle");
    library
        .class("SFSafariViewControllerConfiguration", "NSObject")
        .flags(false, "entersReaderIfAvailable barCollapsingEnabled");

    let class = library.class("UIActivityViewController", "UIViewController");
    class.method("initWithActivityItems:applicationActivities:", init);
    class.method("_hostWillBePresented", |rt, this, ()| require_anchor(rt, this));
    class.objects("excludedActivityTypes completionWithItemsHandler completionHandler subject");
    let class = library.extend("PHPickerViewController");
    class.method("initWithConfiguration:", init);
    let class = library.extend("UIDocumentPickerViewController");
    class.methods(
        &[
            "initForOpeningContentTypes:",
            "initForOpeningContentTypes:asCopy:",
            "initForExportingURLs:",
            "initForExportingURLs:asCopy:",
            "initWithDocumentTypes:inMode:",
            "initWithURL:inMode:",
            "initWithURLs:inMode:",
        ],
        init,
    );
    class.flags(false, "allowsMultipleSelection shouldShowFileExtensions");
    class.objects("directoryURL");
    let class = library.extend("UIColorPickerViewController");
    class.objects("selectedColor");
    class.flags(true, "supportsAlpha");
    let class = library.extend("AVPlayerViewController");
    class.objects("player videoGravity");
    class.flags(true, "showsPlaybackControls allowsPictureInPicturePlayback");

    // As in the Simulator, no account is set up.
    let class = library.extend("MFMailComposeViewController");
    class.ignore_class_methods(&["canSendMail"]);
    class.weak_objects("mailComposeDelegate");
    class.ignore_all(
        "setSubject: setToRecipients: setCcRecipients: setBccRecipients: setMessageBody:isHTML:
        addAttachmentData:mimeType:fileName:",
    );
    let class = library.extend("MFMessageComposeViewController");
    class.ignore_class_methods(&["canSendText"]);
    class.weak_objects("messageComposeDelegate");
    class.objects("recipients body subject");
}

fn init(rt: &mut Runtime, this: Id, (): ()) -> Result<Id> {
    let class = kind_of(rt, this).class;
    init_designated(rt, this, class)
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
    // The second argument is the picked items, or else zero for a result that says "cancelled".
    let result = if screen.class == "PHPickerViewController" { rt.new_array(&[]) } else { Id::NIL };
    let heard =
        rt.send_if_responds::<()>(delegate, screen.news, (this, result, Id::NIL))?.is_some();
    if heard && DISMISSED_BY_DELEGATE.split_whitespace().any(|it| it == screen.class) {
        return Ok(());
    }
    if screen.class == "UIActivityViewController" {
        let done: Block = rt.send(this, "completionWithItemsHandler", ())?;
        done.call::<()>(rt, (Id::NIL, false, Id::NIL, Id::NIL))?;
    }
    rt.tell(this, "dismissViewControllerAnimated:completion:", (true, Block::default()))
}
