package tiled

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tiptoe/ai/yamldoc"
	"tiptoe/levels/format/tiled/tmx"
	"tiptoe/levels/internal/build"
)

// properties returns the properties of an object that are set and among the
// keys, each named by its key. It warns of the rest, once for each name.
func (r *reader) properties(o *tmx.Object, keys []string) map[string]tmx.Property {
	given := map[string]tmx.Property{}
	for _, p := range o.Properties {
		_, isFact := factOf(p.Name)
		switch key := strings.TrimPrefix(strings.TrimPrefix(strings.ToLower(p.Name), "sight."), "sight_"); {
		case isFact && slices.Contains(keys, "with"):
		case !slices.Contains(keys, key):
			if len(keys) > 0 && !p.IsDefault && !r.ignored[p.Name] && claimOf(p.Name) == silent {
				r.ignored[p.Name] = true
				r.warnOfUnknown(o.Line, "property", p.Name, keys)
			}
		case p.IsUnset():
			delete(given, key)
		default:
			p.Name = key
			given[key] = p
		}
	}
	return given
}

func (r *reader) warnOfUnknown(line int, sort, word string, known []string) {
	r.Log.Warn(line, fmt.Sprintf("unknown %s %q was ignored", sort, yamldoc.Clip(word)), yamldoc.Hint(word, known))
}

func (r *reader) text(o *tmx.Object, key, text string) build.Value {
	return build.Value{Log: r.Log, Line: o.Line, Key: key, Text: text}
}

func (r *reader) rotation(o *tmx.Object) build.Value {
	return r.text(o, "facing", fmt.Sprint(o.Rotation))
}

func (r *reader) value(o *tmx.Object, p tmx.Property) build.Value {
	v := r.text(o, p.Name, p.Value)
	switch {
	case len(p.Members) > 0:
		v.Text, v.Found = "", "a class"
	case len(p.Items) > 0:
		v.Text, v.Found = "", "a list"
	case p.Type == "object":
		v.Text, v.Found = "", "an object"
	}
	return v
}

// target returns the object that a property refers to, or after a mistake the one that has the property.
func (r *reader) target(o *tmx.Object, p tmx.Property) *tmx.Object {
	if id, err := strconv.Atoi(p.Value); err == nil && r.byID[id] != nil {
		return r.byID[id]
	}
	r.Log.Fail(o.Line, fmt.Sprintf("%q refers to object %s, which is not on the map", p.Name, yamldoc.Clip(p.Value)), "pick another")
	return o
}
