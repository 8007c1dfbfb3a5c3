//! CommonCrypto's digests and HMAC. Its ciphers are left out.

use rustc_hash::FxHashMap;
use sha2::Digest;

use crate::objc::{Address, Library, Result, Runtime};

/// A hash function and its block size.
type Algorithm = (fn(&[u8]) -> Vec<u8>, usize);

/// In the order of `CCHmacAlgorithm`.
const ALGORITHMS: [Algorithm; 6] = [
    (hash::<sha1::Sha1>, 64),
    (hash::<md5::Md5>, 64),
    (hash::<sha2::Sha256>, 64),
    (hash::<sha2::Sha384>, 128),
    (hash::<sha2::Sha512>, 128),
    (hash::<sha2::Sha224>, 64),
];

/// What has been given to each context so far.
#[derive(Default)]
struct Contexts(FxHashMap<Address, Context>);

#[derive(Default)]
struct Context {
    algorithm: usize,
    key: Vec<u8>,
    message: Vec<u8>,
}

pub(super) fn define(library: &mut Library) {
    declare::<0>(library, ["CC_SHA1", "CC_SHA1_Init", "CC_SHA1_Update", "CC_SHA1_Final"]);
    declare::<1>(library, ["CC_MD5", "CC_MD5_Init", "CC_MD5_Update", "CC_MD5_Final"]);
    declare::<2>(library, ["CC_SHA256", "CC_SHA256_Init", "CC_SHA256_Update", "CC_SHA256_Final"]);
    declare::<4>(library, ["CC_SHA512", "CC_SHA512_Init", "CC_SHA512_Update", "CC_SHA512_Final"]);
    library.function("CCHmacInit", start_hmac);
    library.function("CCHmacUpdate", update);
    library.function("CCHmacFinal", finish_hmac);
    library.function(
        "CCHmac",
        |rt,
         (algorithm, key, key_length, data, length, out): (
            u32,
            Address,
            u32,
            Address,
            u32,
            Address,
        )| {
            start_hmac(rt, (out, algorithm, key, key_length))?;
            update(rt, (out, data, length))?;
            finish_hmac(rt, (out, out))
        },
    );
}

fn hash<D: Digest>(message: &[u8]) -> Vec<u8> {
    D::digest(message).to_vec()
}

fn declare<const ALGORITHM: usize>(
    library: &mut Library,
    [whole, start, more, finish]: [&'static str; 4],
) {
    library.function(whole, |rt, (data, length, out): (Address, u32, Address)| {
        rt.spend(u64::from(length) * 8)?;
        let digest = ALGORITHMS[ALGORITHM].0(rt.memory.bytes(data, length.into())?);
        Ok(rt.memory.write(out, &digest).map(|()| out)?)
    });
    library.function(start, |rt, context: Address| start_hmac(rt, (context, 0, Address::NULL, 0)));
    library.function(more, update);
    library.function(finish, |rt, (out, context): (Address, Address)| {
        let digest = ALGORITHMS[ALGORITHM].0(&take(rt, context).message);
        Ok(rt.memory.write(out, &digest).map(|()| 1)?)
    });
}

fn take(rt: &mut Runtime, context: Address) -> Context {
    rt.global::<Contexts>().0.remove(&context).unwrap_or_default()
}

fn start_hmac(
    rt: &mut Runtime,
    (context, algorithm, key, length): (Address, u32, Address, u32),
) -> Result<i32> {
    rt.reserve(length.into())?;
    let (algorithm, key) =
        (algorithm as usize % ALGORITHMS.len(), rt.memory.bytes(key, length.into())?.to_vec());
    rt.global::<Contexts>().0.insert(context, Context { algorithm, key, message: Vec::new() });
    Ok(1)
}

fn update(rt: &mut Runtime, (context, data, length): (Address, Address, u32)) -> Result<i32> {
    rt.spend(u64::from(length) * 8)?;
    let bytes = rt.memory.bytes(data, length.into())?.to_vec();
    rt.global::<Contexts>().0.entry(context).or_default().message.extend(bytes);
    Ok(1)
}

fn finish_hmac(rt: &mut Runtime, (context, out): (Address, Address)) -> Result<()> {
    let Context { algorithm, key, message } = take(rt, context);
    let (hash, block) = ALGORITHMS[algorithm];
    let mut key = if key.len() > block { hash(&key) } else { key };
    key.resize(block, 0);
    let round = |pad: u8, text: Vec<u8>| {
        hash(&key.iter().map(|byte| byte ^ pad).chain(text).collect::<Vec<_>>())
    };
    Ok(rt.memory.write(out, &round(0x5c, round(0x36, message)))?)
}
