// Package yamldoc reads YAML that people write by hand into a plain tree of
// nodes with line numbers, so that loaders can say exactly what is wrong.
//
// # Read a file
//
// [Parse] returns the root [Node]. Scalars stay text, for the loader to
// interpret. It reads block and flow collections, every style of scalar,
// comments, anchors, aliases and "<<" merges. Keys must be text, without
// an anchor, a tag or the explicit "?" before them.
//
// # Stay within limits
//
// Time and memory grow in step with the file, and [MaxDepth], [MaxValues] and
// [MaxBytes] are enforced while reading. That is why the package has its own
// parser: a general one builds its whole syntax tree first, at hundreds of times
// the size of a large level. The tests compare the two.
//
// # Report a mistake
//
// [Error] names the file, the line, the cause and the remedy. [Suggest] finds
// the known name nearest to a misspelt one, and [Unknown] words the whole error.
package yamldoc
