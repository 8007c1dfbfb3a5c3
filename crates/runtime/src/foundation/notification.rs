//! `NSNotification` and `NSNotificationCenter`.

use super::operation::run_and_wait;
use crate::objc::{Block, Id, Library, Result, Runtime, Selector, Strong, Weak};

#[derive(Default)]
struct Notification {
    name: String,
    object: Strong,
    user_info: Strong,
}

/// The name and sender of each notification in a queue, which takes no second of the same.
#[derive(Default)]
struct Waiting(rustc_hash::FxHashSet<(String, Id)>);

#[derive(Default)]
struct Center {
    observations: Vec<Observation>,
    issued: u64,
}

#[derive(Clone, Default)]
struct Observation {
    serial: u64,
    observer: Weak,
    /// The token of an observation by block, which lasts until it is removed.
    token: Strong,
    selector: Selector,
    block: Block,
    queue: Strong,
    name: Option<String>,
    sender: Id,
}

pub(super) fn define(library: &mut Library) {
    let class = library.class("NSNotification", "NSObject");
    class.initializer(
        "initWithName:object:userInfo:",
        "notificationWithName:object:userInfo:",
        |rt, this, (name, object, user_info): (String, Strong, Strong)| {
            *rt.state(this) = Notification { name, object, user_info };
            Ok(this)
        },
    );
    class.class_method(
        "notificationWithName:object:",
        |rt, _, (name, object): (String, Strong)| {
            Ok(rt.make_with(
                "NSNotification",
                Notification { name, object, user_info: Strong::default() },
            ))
        },
    );
    class.getter("name", |note: &mut Notification| &mut note.name);
    class.getter("object", |note: &mut Notification| &mut note.object);
    class.getter("userInfo", |note: &mut Notification| &mut note.user_info);
    class.method("copyWithZone:", |_, this, ()| Ok(this));

    let class = library.class("NSNotificationQueue", "NSObject");
    class.class_method("defaultQueue", |rt, _, ()| {
        rt.singleton("NSNotificationQueue", |rt| Ok(rt.make("NSNotificationQueue")))
    });
    class.method("enqueueNotification:postingStyle:", |rt, this, (note, style): (Strong, u64)| {
        const NOW: u64 = 3;
        let center = default_center(rt)?;
        let name = rt.state::<Notification>(note.id()).name.clone();
        let key = (name, rt.state::<Notification>(note.id()).object.id());
        if style == NOW {
            post(rt, center, note.id())
        } else if rt.state::<Waiting>(this).0.insert(key.clone()) {
            rt.add_operation(Id::NIL, move |rt| {
                rt.state::<Waiting>(this).0.remove(&key);
                post(rt, center, note.id())
            })
        } else {
            Ok(())
        }
    });

    let class = library.class("NSNotificationCenter", "NSObject");
    class.class_method("defaultCenter", |rt, _, ()| default_center(rt));
    class.method(
        "addObserver:selector:name:object:",
        |rt, this, (observer, selector, name, sender): (Weak, Selector, Option<String>, Id)| {
            add(
                rt,
                this,
                Observation { observer, selector, name, sender, ..Observation::default() },
            );
            Ok(())
        },
    );
    class.method(
        "addObserverForName:object:queue:usingBlock:",
        |rt, this, (name, sender, queue, block): (Option<String>, Id, Strong, Block)| {
            let object = rt.make("NSObject");
            let observer = Weak::new(object);
            let token = rt.strong(object);
            add(
                rt,
                this,
                Observation {
                    observer,
                    token,
                    queue,
                    block,
                    name,
                    sender,
                    ..Observation::default()
                },
            );
            Ok(object)
        },
    );
    class.method("removeObserver:", |rt, this, observer: Id| {
        remove(rt, this, (observer, None, Id::NIL))
    });
    class.method("removeObserver:name:object:", remove);
    class.method("postNotification:", post);
    class.method("postNotificationName:object:", |rt, this, (name, object): (Id, Id)| {
        rt.tell(this, "postNotificationName:object:userInfo:", (name, object, Id::NIL))
    });
    class.method(
        "postNotificationName:object:userInfo:",
        |rt, this, (name, object, user_info): (String, Strong, Strong)| {
            let note = rt.make_with("NSNotification", Notification { name, object, user_info });
            post(rt, this, note)
        },
    );
}

impl Runtime {
    pub fn post_notification(&mut self, name: &str, object: Id, user_info: Id) -> Result<()> {
        let center = default_center(self)?;
        self.tell(center, "postNotificationName:object:userInfo:", (name, object, user_info))
    }
}

fn default_center(rt: &mut Runtime) -> Result<Id> {
    rt.singleton("NSNotificationCenter", |rt| Ok(rt.make("NSNotificationCenter")))
}

fn add(rt: &mut Runtime, this: Id, observation: Observation) {
    let mut observations = std::mem::take(&mut rt.state::<Center>(this).observations);
    observations.retain(|observation| !rt.upgrade(observation.observer).is_nil());
    let center = rt.state::<Center>(this);
    center.observations = observations;
    center.issued += 1;
    center.observations.push(Observation { serial: center.issued, ..observation });
}

fn remove(
    rt: &mut Runtime,
    this: Id,
    (observer, name, sender): (Id, Option<String>, Id),
) -> Result<()> {
    rt.state::<Center>(this).observations.retain(|observation| {
        !(observation.observer.refers_to(observer)
            && (name.is_none() || observation.name == name)
            && (sender.is_nil() || observation.sender == sender))
    });
    Ok(())
}

fn post(rt: &mut Runtime, this: Id, note: Id) -> Result<()> {
    let posted = rt.state::<Notification>(note);
    let name = posted.name.clone();
    let sender = posted.object.id();
    let wants = |observation: &&Observation| {
        observation.name.as_ref().is_none_or(|wanted| *wanted == name)
            && (observation.sender.is_nil() || observation.sender == sender)
    };
    let observations: Vec<_> =
        rt.state::<Center>(this).observations.iter().filter(wants).cloned().collect();
    for observation in observations {
        // An earlier observer may have removed it.
        if rt
            .state::<Center>(this)
            .observations
            .binary_search_by_key(&observation.serial, |known| known.serial)
            .is_err()
        {
            continue;
        }
        if observation.token.is_nil() {
            rt.perform::<()>(rt.upgrade(observation.observer), observation.selector, note)?;
        } else if observation.queue.is_nil() {
            observation.block.call::<()>(rt, note)?;
        } else {
            let note = rt.strong(note);
            run_and_wait(rt, observation.queue.id(), move |rt| {
                observation.block.call(rt, note.id())
            })?;
        }
    }
    Ok(())
}
