//! Web views, which show the text, links and fields of a page of HTML. Scripts do not run.
//!
//! `document` reads HTML into a list of pieces, `page` makes UIKit views for them, and `navigation`
//! loads a page as either class of web view does, asking its delegate. `subresources` finds the requests
//! that a page makes by itself.

mod document;
mod interaction;
mod navigation;
mod page;
mod subresources;
mod web_view;
mod website_data;

use cydios_runtime::objc::Library;

pub(super) fn define(library: &mut Library) {
    page::define(library);
    interaction::define(library);
    web_view::define(library);
    website_data::define(library);
}
