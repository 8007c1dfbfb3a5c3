//! Reading bytes, pointers and functions by address, across all of an app's images.

use std::ffi::CStr;
use std::ops::Range;

use object::macho;

use super::address::Address;
use super::fixups::{Import, Pointer};
use super::image::{Image, Role};
use super::load_commands::Section;

/// A read gives `None` outside the images, and in the parts that are only zeroed at load.
pub struct Memory {
    images: Vec<Image>,
}

impl Memory {
    /// The executable comes first, then each library after the first image that links it.
    pub fn images(&self) -> &[Image] {
        &self.images
    }

    /// The image whose share of the address space holds `address`.
    pub fn image_at(&self, address: Address) -> Option<&Image> {
        self.images.get(address.image_index())
    }

    pub fn section_at(&self, address: Address) -> Option<&Section> {
        self.image_at(address)?.sections.iter().find(|section| section.contains(address))
    }

    pub fn is_code(&self, address: Address) -> bool {
        self.section_at(address).is_some_and(|section| section.has_code)
    }

    /// Everything up to the end of the segment, with no fixups applied.
    pub fn bytes_from(&self, address: Address) -> Option<&[u8]> {
        self.image_at(address)?.bytes_from(address)
    }

    pub fn bytes(&self, address: Address, length: u64) -> Option<&[u8]> {
        self.bytes_from(address)?.get(..length as usize)
    }

    pub fn u8(&self, address: Address) -> Option<u8> {
        self.bytes_from(address)?.first().copied()
    }

    pub fn u16(&self, address: Address) -> Option<u16> {
        Some(u16::from_le_bytes(*self.bytes_from(address)?.first_chunk()?))
    }

    pub fn u32(&self, address: Address) -> Option<u32> {
        Some(u32::from_le_bytes(*self.bytes_from(address)?.first_chunk()?))
    }

    pub fn i32(&self, address: Address) -> Option<i32> {
        Some(self.u32(address)? as i32)
    }

    pub fn u64(&self, address: Address) -> Option<u64> {
        Some(u64::from_le_bytes(*self.bytes_from(address)?.first_chunk()?))
    }

    pub fn c_string(&self, address: Address) -> Option<&str> {
        CStr::from_bytes_until_nul(self.bytes_from(address)?).ok()?.to_str().ok()
    }

    /// What the loader writes at `address`, or `None` if it leaves the file's bytes there.
    pub fn pointer(&self, address: Address) -> Option<Pointer<'_>> {
        let image = self.image_at(address)?;
        image.fixups.at((address - image.header) as u32)
    }

    /// Where the pointer at `address` leads, if that is within the app.
    pub fn address_at(&self, address: Address) -> Option<Address> {
        self.pointer(address)?.address()
    }

    /// Follows a 32-bit offset from its own place. Zero stands for null.
    pub fn relative(&self, address: Address) -> Option<Address> {
        let distance = self.i32(address)?;
        (distance != 0).then(|| address.offset(distance.into()))
    }

    /// Every pointer in `image`, in address order. Written over its bytes, they load it.
    pub fn fixups<'a>(
        &self,
        image: &'a Image,
    ) -> impl Iterator<Item = (Address, Pointer<'a>)> + use<'a> {
        image.fixups.iter().map(|(offset, pointer)| (image.header + offset.into(), pointer))
    }

    /// What the app takes from outside itself, once for each image that does so.
    pub fn imports(&self) -> impl Iterator<Item = &Import> {
        let imports = self.images.iter().flat_map(|image| &image.fixups.imports);
        imports.filter(|import| import.definition.is_none())
    }

    /// `name` is as C spells it.
    pub fn export(&self, name: &str) -> Option<Address> {
        self.images.iter().find_map(|image| image.export(name))
    }

    /// The symbol at exactly `address`. Release builds have none, so no result may rest on it.
    pub fn symbol(&self, address: Address) -> Option<&str> {
        self.image_at(address)?.symbol(address)
    }

    /// The function that holds `address`, which ends where the next one starts.
    pub fn function_at(&self, address: Address) -> Option<Range<Address>> {
        let section = self.section_at(address)?;
        let starts = self.image_at(address)?.function_starts();
        let next = starts.partition_point(|&start| start <= address);
        let start = *starts[..next].last().filter(|&&start| section.contains(start))?;
        let section_end = section.address + section.size;
        Some(start..starts.get(next).map_or(section_end, |&end| end.min(section_end)))
    }

    /// The app's own `main`.
    pub fn entry(&self) -> Option<Address> {
        match self.images.iter().find(|image| image.role == Role::DebugDylib) {
            Some(dylib) => dylib
                .export("__debug_main_executable_dylib_entry_point")
                .or_else(|| dylib.export("main")),
            None => self.images.first()?.entry,
        }
    }

    /// The functions that run when `image` is loaded, in order.
    pub fn initializers(&self, image: &Image) -> Vec<Address> {
        let mut functions = Vec::new();
        for section in &image.sections {
            if section.kind == macho::S_MOD_INIT_FUNC_POINTERS.0 {
                functions.extend(self.slots(section, 8).filter_map(|slot| self.address_at(slot)));
            } else if section.kind == macho::S_INIT_FUNC_OFFSETS.0 {
                let offsets = self.slots(section, 4).filter_map(|slot| self.u32(slot));
                functions.extend(offsets.map(|offset| image.header + offset.into()));
            }
        }
        functions
    }

    /// The addresses of the `size`-byte entries that the file holds of `section`.
    pub fn slots(&self, section: &Section, size: u64) -> impl Iterator<Item = Address> + use<> {
        let start = section.address;
        let held = self.bytes(start, section.size).map_or(0, |bytes| bytes.len() as u64);
        (0..held / size).map(move |index| start + index * size)
    }

    pub(super) fn images_mut(&mut self) -> &mut Vec<Image> {
        &mut self.images
    }

    pub(super) fn new(images: Vec<Image>) -> Self {
        Self { images }
    }
}
