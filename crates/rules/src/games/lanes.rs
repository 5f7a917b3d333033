//! The vector unit that every processor of the target has, for code too short to repay choosing one at run time.

use fearless_simd::{i16x8, prelude::*};

#[cfg(target_arch = "x86_64")]
pub(crate) type Baseline = fearless_simd::Sse2;
#[cfg(target_arch = "aarch64")]
pub(crate) type Baseline = fearless_simd::Neon;
#[cfg(target_feature = "simd128")]
pub(crate) type Baseline = fearless_simd::WasmSimd128;
#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64", target_feature = "simd128")))]
pub(crate) type Baseline = fearless_simd::Fallback;

/// Eight numbers in one register.
pub(crate) type Eight = i16x8<Baseline>;

#[inline(always)]
pub(crate) fn baseline() -> Baseline {
    #[cfg(target_arch = "x86_64")]
    return fearless_simd::Level::baseline().as_sse2().expect("it is part of x86-64");
    #[cfg(target_arch = "aarch64")]
    return fearless_simd::Level::baseline().as_neon().expect("it is part of AArch64");
    #[cfg(target_feature = "simd128")]
    return fearless_simd::Level::baseline().as_wasm_simd128().expect("the module is compiled for it");
    #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64", target_feature = "simd128")))]
    return Baseline::new();
}

/// The same number eight times, or an array of eight.
#[inline(always)]
pub(crate) fn eight(numbers: impl SimdInto<Eight, Baseline>) -> Eight {
    numbers.simd_into(baseline())
}
