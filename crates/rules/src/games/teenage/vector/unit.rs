//! The kinds of vector unit that the kernel is compiled for.

use fearless_simd::{Level, Simd};

/// Work that can be done with any vector unit.
pub(super) trait VectorWork {
    /// Does the work. It must be `inline(always)`.
    fn run<S: Simd>(self, simd: S);
}

/// A vector unit. Each variant holds the library's proof that this processor has it.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Unit {
    #[cfg(target_arch = "x86_64")]
    Sse4(fearless_simd::Sse4_2),
    #[cfg(target_arch = "x86_64")]
    Avx2(fearless_simd::Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(fearless_simd::Avx512),
    #[cfg(target_arch = "aarch64")]
    Neon(fearless_simd::Neon),
    #[cfg(target_feature = "simd128")]
    Wasm(fearless_simd::WasmSimd128),
}

impl Unit {
    /// Every unit that this processor has, the narrowest first.
    pub(crate) fn all() -> Vec<Unit> {
        let level = Level::new();
        let units: &[Option<Unit>] = &[
            #[cfg(target_arch = "x86_64")]
            level.as_sse4_2().map(Unit::Sse4),
            #[cfg(target_arch = "x86_64")]
            level.as_avx2().map(Unit::Avx2),
            #[cfg(target_arch = "x86_64")]
            level.as_avx512().map(Unit::Avx512),
            #[cfg(target_arch = "aarch64")]
            level.as_neon().map(Unit::Neon),
            #[cfg(target_feature = "simd128")]
            level.as_wasm_simd128().map(Unit::Wasm),
        ];
        units.iter().flatten().copied().collect()
    }

    /// How many bytes one of its registers holds.
    pub(super) fn lanes(self) -> usize {
        match self {
            #[cfg(target_arch = "x86_64")]
            Unit::Sse4(_) => 16,
            #[cfg(target_arch = "x86_64")]
            Unit::Avx2(_) => 32,
            #[cfg(target_arch = "x86_64")]
            Unit::Avx512(_) => 64,
            #[cfg(target_arch = "aarch64")]
            Unit::Neon(_) => 16,
            #[cfg(target_feature = "simd128")]
            Unit::Wasm(_) => 16,
        }
    }

    /// Does `work`, compiled for this unit.
    pub(super) fn run(self, work: impl VectorWork) {
        match self {
            #[cfg(target_arch = "x86_64")]
            Unit::Sse4(simd) => run_with(simd, work),
            #[cfg(target_arch = "x86_64")]
            Unit::Avx2(simd) => run_with(simd, work),
            #[cfg(target_arch = "x86_64")]
            Unit::Avx512(simd) => run_with(simd, work),
            #[cfg(target_arch = "aarch64")]
            Unit::Neon(simd) => run_with(simd, work),
            #[cfg(target_feature = "simd128")]
            Unit::Wasm(simd) => run_with(simd, work),
        }
    }
}

fn run_with<S: Simd>(simd: S, work: impl VectorWork) {
    simd.vectorize(
        #[inline(always)]
        || work.run(simd),
    );
}
