// Package yamldoc reads YAML that people write by hand into a plain tree of
// nodes with line numbers, so that loaders can say exactly what is wrong.
//
// # Read a file
//
// [Parse] returns the root [Node]. Scalars stay text, for the loader to
// interpret. go.yaml.in/yaml/v3 does the parsing; this package resolves aliases
// and "<<" merges, refuses repeated keys, and enforces [MaxDepth], [MaxValues]
// and [MaxBytes].
//
// [Spans] also says which bytes each value takes, so that package yamledit can change it.
//
// # Report a mistake
//
// [Error] names the file, the line, the cause and the remedy. [Suggest] finds
// the known name nearest to a misspelt one, and [Unknown] words the whole error.
package yamldoc
