package native

import (
	"slices"

	"tiptoe/ai/yamldoc"
	"tiptoe/ai/yamldoc/schema"
	"tiptoe/levels/internal/build"
	"tiptoe/levels/spec"
)

// key is a key of a YAML map that describes a T. The loader and the schema both follow from it.
type key[T any] struct {
	name  string
	shape *schema.Schema
	// read is nil for a key that is read before the others.
	read readFunc[T]
}

type readFunc[T any] func(r reader, into *T, key string, n *yamldoc.Node)

// single reads a key that takes a single value.
func single[T any](set func(*T, build.Value)) readFunc[T] {
	return func(r reader, into *T, key string, n *yamldoc.Node) { set(into, r.value(key, n)) }
}

// table is all the keys of a map.
type table[T any] struct {
	keys  []key[T]
	names []string
}

func newTable[T any](keys []key[T]) table[T] {
	t := table[T]{keys: keys}
	for _, k := range keys {
		t.names = append(t.names, k.name)
	}
	return t
}

// read reads a map, which messages call what.
func (t table[T]) read(r reader, into *T, what string, n *yamldoc.Node) {
	r.fields(n, what, t.names, func(name string, value *yamldoc.Node) { t.readKey(r, into, name, value) })
}

func (t table[T]) readKey(r reader, into *T, name string, n *yamldoc.Node) {
	if read := t.keys[slices.Index(t.names, name)].read; read != nil {
		read(r, into, name, n)
	}
}

func (t table[T]) shape() *schema.Schema {
	properties := map[string]*schema.Schema{}
	for _, k := range t.keys {
		properties[k.name] = k.shape
	}
	return schema.Object(properties)
}

func settingKeys(settings []build.Setting) (keys []key[spec.Level]) {
	for _, s := range settings {
		keys = append(keys, key[spec.Level]{s.Key, s.Shape, single(s.Set)})
	}
	return keys
}

// The shapes that several keys have. [Schema] defines them.
var (
	tileShape      = schema.Ref("tile")
	facingShape    = schema.Ref("facing")
	withShape      = schema.Ref("with")
	guardKindShape = schema.Ref("guardKind")
)
