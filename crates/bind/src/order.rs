//! Puts a module's functions in the order that packs best.
//!
//! Generic code leaves thousands of functions that are nearly alike, and gzip finds only what
//! repeats within 32 KiB. Sorted by their bytes, they lie side by side.

use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{
    CodeSectionReader, FunctionBody, FunctionSectionReader, Parser, Payload, TypeRef,
};

struct Reordering<'a> {
    /// Each with its type, in the new order.
    functions: Vec<(u32, FunctionBody<'a>)>,
    /// By the old ones. The imported functions come first, and keep theirs.
    indices: Vec<u32>,
}

pub fn with_alike_functions_together(module: &[u8]) -> Result<Vec<u8>> {
    let (mut imported, mut types, mut bodies) = (0, Vec::new(), Vec::new());
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::FunctionSection(section) => {
                types = section.into_iter().collect::<Result<_, _>>()?
            }
            Payload::CodeSectionEntry(body) => bodies.push(body),
            _ => {}
        }
    }
    let mut functions = Vec::from_iter(types.into_iter().zip(bodies).zip(imported..));
    functions.sort_by(|((_, one), _), ((_, other), _)| {
        one.as_bytes()
            .iter()
            .rev()
            .cmp(other.as_bytes().iter().rev())
    });
    let mut indices = Vec::from_iter(0..(imported + functions.len()) as u32);
    for (&(_, old), new) in functions.iter().zip(imported as u32..) {
        indices[old] = new;
    }

    let functions = functions
        .into_iter()
        .map(|(function, _)| function)
        .collect();
    let mut reordered = Module::new();
    Reordering { functions, indices }.parse_core_module(&mut reordered, Parser::new(0), module)?;
    let reordered = reordered.finish();
    wasmparser::validate(&reordered)?;
    Ok(reordered)
}

impl Reencode for Reordering<'_> {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.indices[old as usize])
    }

    fn parse_function_section(
        &mut self,
        section: &mut FunctionSection,
        _: FunctionSectionReader,
    ) -> Result<(), Error> {
        self.functions
            .iter()
            .for_each(|(kind, _)| _ = section.function(*kind));
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        section: &mut CodeSection,
        _: CodeSectionReader,
    ) -> Result<(), Error> {
        let mut functions = std::mem::take(&mut self.functions).into_iter();
        functions.try_for_each(|(_, body)| self.parse_function_body(section, body))
    }
}
