//! `NSPersistentContainer` and its descriptions of stores.

use super::changes::perform;
use super::context::PRIVATE_QUEUE;
use crate::objc::{Block, Id, Library, Result, Runtime, Strong};
use crate::system::HOME_PATH;

/// `NSMainQueueConcurrencyType`
const MAIN_QUEUE: u64 = 2;

pub(super) fn define(library: &mut Library) {
    let class = library.class("NSPersistentContainer", "NSObject");
    class.initializer("initWithName:", "persistentContainerWithName:", |rt, this, name: String| {
        let model = model_named(rt, this, &name)?;
        rt.send(this, "initWithName:managedObjectModel:", (name, model))
    });
    class.initializer(
        "initWithName:managedObjectModel:",
        "persistentContainerWithName:managedObjectModel:",
        initialise,
    );
    class.class_method("defaultDirectoryURL", |rt, _, ()| {
        let folder = format!("{HOME_PATH}/Library/Application Support");
        rt.create_folder(&folder, true);
        Ok(rt.new_file_url(&folder))
    });
    class.stored_objects(&[
        "name",
        "viewContext",
        "managedObjectModel",
        "persistentStoreCoordinator",
        "persistentStoreDescriptions",
    ]);
    class.method("loadPersistentStoresWithCompletionHandler:", |rt, this, handler: Block| {
        let coordinator = rt.stored_object(this, "persistentStoreCoordinator");
        let descriptions = rt.array(rt.stored_object(this, "persistentStoreDescriptions"))?;
        descriptions.into_iter().try_for_each(|description| {
            rt.tell(
                coordinator,
                "addPersistentStoreWithDescription:completionHandler:",
                (description, handler.id()),
            )
        })
    });
    class.method("newBackgroundContext", |rt, this, ()| new_context(rt, this, PRIVATE_QUEUE));
    class.method("performBackgroundTask:", |rt, this, task: Block| {
        let context: Strong = rt.send(this, "newBackgroundContext", ())?;
        perform(rt, context.id(), move |rt| task.call(rt, context))
    });
    // With no iCloud account, it keeps everything on the device.
    library
        .class("NSPersistentCloudKitContainer", "NSPersistentContainer")
        .method("initializeCloudKitSchemaWithOptions:error:", |_, _, ()| Ok(true));
    let class = library.class("NSPersistentCloudKitContainerOptions", "NSObject");
    class.method("initWithContainerIdentifier:", |rt, this, identifier: Id| {
        Ok(rt.store_objects(this, &[("containerIdentifier", identifier)]))
    });
    class.stored_object("containerIdentifier");
    class.stored("databaseScope", 2_i64);

    let class = library.class("NSPersistentStoreDescription", "NSObject");
    class.initializer("initWithURL:", "persistentStoreDescriptionWithURL:", |rt, this, url: Id| {
        Ok(rt.store_objects(this, &[("URL", url)]))
    });
    class.stored_objects(&["URL", "configuration", "cloudKitContainerOptions"]);
    class.method("init", |rt, this, ()| {
        let nowhere = rt.new_file_url("/dev/null");
        Ok(rt.store_objects(this, &[("URL", nowhere)]))
    });
    class.method("options", |rt, this, ()| {
        rt.send_class::<Id>(
            "NSDictionary",
            "dictionaryWithDictionary:",
            rt.stored_object(this, "options"),
        )
    });
    class.method("setOption:forKey:", |rt, this, (value, key): (Id, Id)| {
        let options = rt.get(this, "options").and_then(|options| rt.get(options, "mutableCopy"))?;
        rt.store_object(this, "options", options);
        rt.tell(options, "setValue:forKey:", (value, key))
    });
    class.stored("type", "SQLite".to_owned());
    class.stored("timeout", 240.0);
    class.stored("shouldMigrateStoreAutomatically", true);
    class.stored("shouldInferMappingModelAutomatically", true);
    class.stored("shouldAddStoreAsynchronously", false);
    class.stored("isReadOnly", false);
    class.ignore(&["setValue:forPragmaNamed:"]);
    class.method("copyWithZone:", |rt, this, ()| {
        Ok(rt.copy_stored(this, "NSPersistentStoreDescription"))
    });
}

/// From the app's bundle, or else that of the container's own class. With none, the model is empty.
fn model_named(rt: &mut Runtime, container: Id, name: &str) -> Result<Id> {
    let bundles: [Id; 2] = [
        rt.send_class("NSBundle", "mainBundle", ())?,
        rt.send_class("NSBundle", "bundleForClass:", rt.class_of(container))?,
    ];
    for (bundle, extension) in
        bundles.into_iter().flat_map(|bundle| [(bundle, "momd"), (bundle, "mom")])
    {
        let (folder, model): (String, _) =
            (rt.send(bundle, "bundlePath", ())?, rt.make("NSManagedObjectModel"));
        let url = rt.new_file_url(&format!("{folder}/{name}.{extension}"));
        if let Some(model) = rt.send::<Id>(model, "initWithContentsOfURL:", url)?.non_nil() {
            return Ok(model);
        }
    }
    Ok(rt.make("NSManagedObjectModel"))
}

fn initialise(rt: &mut Runtime, this: Id, (name, model): (Id, Id)) -> Result<Id> {
    let coordinator = rt.make("NSPersistentStoreCoordinator");
    let coordinator = rt.send(coordinator, "initWithManagedObjectModel:", model)?;
    let folder = rt.get(rt.class_of(this), "defaultDirectoryURL")?;
    let url = rt.send(
        folder,
        "URLByAppendingPathComponent:",
        format!("{}.sqlite", rt.string(name).unwrap_or_default()),
    )?;
    let description = rt.make_storing("NSPersistentStoreDescription", &[("URL", url)]);
    let descriptions = rt.new_array(&[description]);
    rt.store_objects(
        this,
        &[
            ("name", name),
            ("managedObjectModel", model),
            ("persistentStoreCoordinator", coordinator),
            ("persistentStoreDescriptions", descriptions),
        ],
    );
    let context = new_context(rt, this, MAIN_QUEUE)?;
    Ok(rt.store_objects(this, &[("viewContext", context)]))
}

fn new_context(rt: &mut Runtime, container: Id, concurrency: u64) -> Result<Id> {
    let context = rt.make("NSManagedObjectContext");
    let context = rt.send(context, "initWithConcurrencyType:", concurrency)?;
    rt.tell(
        context,
        "setPersistentStoreCoordinator:",
        rt.stored_object(container, "persistentStoreCoordinator"),
    )
    .map(|()| context)
}
