//! The types and operators that mangled names spell with one letter.

use super::tree::{Kind, Type};

const STRUCTS: &str = "aArray bBool DDictionary dDouble fFloat hSet IDefaultIndices iInt JCharacter \
    NClosedRange nRange OObjectIdentifier PUnsafePointer pUnsafeMutablePointer RUnsafeBufferPointer \
    rUnsafeMutableBufferPointer SString sSubstring AAutoreleasingUnsafeMutablePointer uUInt VUnsafeRawPointer vUnsafeMutableRawPointer \
    WUnsafeRawBufferPointer wUnsafeMutableRawBufferPointer";
const PROTOCOLS: &str = "BBinaryFloatingPoint EEncodable eDecodable FFloatingPoint \
    GRandomNumberGenerator HHashable jNumeric KBidirectionalCollection kRandomAccessCollection \
    LComparable lCollection MMutableCollection mRangeReplaceableCollection QEquatable TSequence \
    tIteratorProtocol UUnsignedInteger XRangeExpression xStrideable YRawRepresentable \
    yStringProtocol ZSignedInteger zBinaryInteger";
const CONCURRENCY_STRUCTS: &str = "CCheckedContinuation cUnsafeContinuation ECancellationError \
    eUnownedSerialExecutor GTaskGroup gThrowingTaskGroup JUnownedJob PTaskPriority SAsyncStream \
    sAsyncThrowingStream TTask tUnsafeCurrentTask";
const CONCURRENCY_PROTOCOLS: &str =
    "AActor FExecutor fSerialExecutor hTaskExecutor IAsyncIteratorProtocol iAsyncSequence";

/// What the letters from `a` stand for in an operator's name.
const OPERATOR_CHARACTERS: &[u8; 26] = b"& @/= >    <*!|+?%-~   ^ .";

/// The type that follows `S`, or `Sc` for those of concurrency.
pub fn named(letter: u8, is_concurrency: bool) -> Option<Type> {
    let lists = match is_concurrency {
        false => [(Kind::Struct, STRUCTS), (Kind::Enum, "qOptional"), (Kind::Protocol, PROTOCOLS)],
        true => [
            (Kind::Struct, CONCURRENCY_STRUCTS),
            (Kind::Class, "MMainActor"),
            (Kind::Protocol, CONCURRENCY_PROTOCOLS),
        ],
    };
    lists.into_iter().find_map(|(kind, list)| {
        let name = list.split(' ').find_map(|entry| entry.strip_prefix(char::from(letter)))?;
        Some(Type::named(kind, "Swift", name, Vec::new()))
    })
}

pub fn operator(letters: &str) -> Option<String> {
    let character = |letter: u8| OPERATOR_CHARACTERS.get(usize::from(letter.checked_sub(b'a')?));
    letters.bytes().map(|letter| character(letter).copied().map(char::from)).collect()
}
