//! `MKMapView`: a box that keeps its region, annotations and overlays, and shows none of them.

use cydios_core::ui::Role;
use cydios_runtime::objc::{Id, Library, Result, Runtime, Strong};

use crate::declare::{Cosmetic, ids};
use crate::view_description::ViewDescription;

#[derive(Default)]
struct Map {
    /// `MKCoordinateRegion`: the latitude and longitude of its middle, and then its span.
    region: [f64; 4],
    annotations: Vec<Strong>,
    overlays: Vec<Strong>,
}

pub(super) fn define(library: &mut Library) {
    let class = library.class("MKMapView", "UIView");
    class.method("_hostDescribe", |rt, this, ()| {
        if !rt.state::<Map>(this).annotations.is_empty() {
            rt.note_screen_gap("the annotations of an MKMapView");
        }
        ViewDescription::new(Role::Map).report(rt)
    });
    class.property("region", |it: &mut Map| &mut it.region);
    class.method("setRegion:animated:", |rt, this, region: [f64; 4]| {
        rt.tell(this, "setRegion:", region)
    });
    class.method("regionThatFits:", |_, _, region: [f64; 4]| Ok(region));
    class.method("centerCoordinate", |rt, this, ()| {
        let [latitude, longitude, ..] = rt.state::<Map>(this).region;
        Ok([latitude, longitude])
    });
    class.methods(
        &["setCenterCoordinate:", "setCenterCoordinate:animated:"],
        |rt, this, middle: [f64; 2]| {
            rt.state::<Map>(this).region[..2].copy_from_slice(&middle);
            Ok(())
        },
    );
    class.methods(&["annotations", "overlays"], |rt, this, ()| Ok(ids(list(rt, this))));
    class.methods(
        &["addAnnotation:", "addOverlay:", "addOverlay:level:"],
        |rt, this, it: Strong| add(rt, this, vec![it]),
    );
    class.methods(&["addAnnotations:", "addOverlays:", "addOverlays:level:"], add);
    class.methods(&["removeAnnotation:", "removeOverlay:"], |rt, this, it: Strong| {
        remove(rt, this, vec![it])
    });
    class.methods(&["removeAnnotations:", "removeOverlays:"], remove);
    class.weak_objects("delegate");
    class.objects("preferredConfiguration pointOfInterestFilter");
    class.integers("mapType");
    class.flags(
        true,
        "isZoomEnabled isScrollEnabled isRotateEnabled isPitchEnabled showsCompass showsBuildings",
    );
    class.flags(false, "showsScale showsTraffic showsPointsOfInterest");
    class.ignore_all(
        "registerClass:forAnnotationViewWithReuseIdentifier: showAnnotations:animated:",
    );

    let class = library.class("MKPointAnnotation", "NSObject");
    class.objects("title subtitle");
    class.stored("coordinate", [0.0; 2]);
}

/// The one that the running method's name speaks of.
fn list(rt: &mut Runtime, this: Id) -> &mut Vec<Strong> {
    let is_overlay = rt.current_selector().contains("verlay");
    let map = rt.state::<Map>(this);
    if is_overlay { &mut map.overlays } else { &mut map.annotations }
}

fn add(rt: &mut Runtime, this: Id, added: Vec<Strong>) -> Result<()> {
    list(rt, this).extend(added.into_iter().filter(|it| !it.is_nil()));
    Ok(())
}

fn remove(rt: &mut Runtime, this: Id, removed: Vec<Strong>) -> Result<()> {
    list(rt, this).retain(|it| !removed.contains(it));
    Ok(())
}
