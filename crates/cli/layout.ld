/*
 * Sets apart the code that a plain `sharklab solve` does not call.
 *
 * Linux maps a program 64 KiB at a time, and the linker's own order leaves something of that run in nearly every such
 * piece. A pattern matches mangled names, in which each part of a path follows its length. A pattern that is missing or
 * out of date costs only memory.
 */
SECTIONS {
  .text.apart : {
    /* The other commands. */
    *(.text.*8sharklab5audit* .text.*15sharklab_search5audit* .text.*sharklab_search..audit*)
    *(.text.*8sharklab5check* .text.*5probe* .text.*..probe..*)
    *(.text.*8sharklab7compare* .text.*8commands7compare*)
    *(.text.*8sharklab4diff* .text.*8sharklab8snapshot* .text.*similar*)
    *(.text.*8sharklab5graph* .text.*8sharklab6render* .text.*7narrate* .text.*sharklab_graph_export*)
    *(.text.*clap_complete*)

    /* Searches among several moves, and what they keep and ask. */
    *(.text.*3run5batch* .text.*3run5bound* .text.*3run6expand* .text.*3run6replay* .text.*3run7workers*)
    *(.text.*10strategies4beam* .text.*10strategies5aided* .text.*10strategies8openings*)
    *(.text.*Visitor*5visit*closure*)
    *(.text.*15sharklab_search5store* .text.*15sharklab_search7metered* .text.*9hashbrown*)
    *(.text.*15sharklab_search7formula* .text.*fasteval*)
    *(.text.*4baby4aids* .text.*4baby5bound*)
    *(.text.*7teenage4kind* .text.*7teenage5moves* .text.*fearless_simd*)

    /* Scenarios, JSON, other encodings and long lists. */
    *(.text.*8scenario4file* .text.*8scenario6schema* .text.*toml* .text.*serde* .text.*11encoding_rs7variant*)
    *(.text.*5slice4sort* .text.*11collections5btree*)

    /* Help, errors, progress and backtraces. */
    *(.text.*13help_template* .text.*clap_builder5error* .text.*annotate_snippets* .text.*indicatif*)
    *(.text.*fmt..Debug*)
    *(.text.*backtrace_rs* .text.*gimli* .text.*addr2line* .text.*miniz_oxide* .text.*rustc_demangle*)
  }
}
INSERT AFTER .text;

SECTIONS {
  .rodata.apart : {
    /* The tables of other encodings, and the explorer's page. */
    *(.rodata.*11encoding_rs4data* .rodata.*9chardetng4data*)
    *libsharklab_graph_export*(.rodata..L*)
  }
}
INSERT AFTER .rodata;
