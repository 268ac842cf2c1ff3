package levels

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tiptoe/ai/geom"
	"tiptoe/ai/yamldoc"
	"tiptoe/levels/tiled"
)

// properties returns an object's properties among the keys as a YAML map, and warns of the rest.
func (m *markup) properties(o *tiled.Object, keys []string) *node {
	entry := &node{Line: o.Line, Kind: yamldoc.Map}
	for _, p := range slices.Backward(o.Properties) {
		key := strings.TrimPrefix(strings.TrimPrefix(strings.ToLower(p.Name), "sight."), "sight_")
		switch {
		case !slices.Contains(keys, key):
			if len(keys) > 0 && key != "solid" && key != "collides" {
				err := yamldoc.Unknown(m.file, o.Line, "property", p.Name, keys)
				m.warn(o.Line, err.Cause+" was ignored", err.Remedy)
			}
		case entry.Get(key) == nil:
			entry.Pairs = append(entry.Pairs, yamldoc.Pair{Key: key, Line: o.Line, Value: m.value(o, key, p)})
		}
	}
	// Tiled writes a property that is not set as "", or as a reference to object 0.
	entry.Pairs = slices.DeleteFunc(entry.Pairs, func(p yamldoc.Pair) bool { return p.Value.Kind == yamldoc.Empty })
	return entry
}

func (m *markup) value(o *tiled.Object, key string, p tiled.Property) *node {
	nested := key == "patrol" || key == "sight" || key == "operator"
	switch {
	case len(p.Members) > 0:
		members := &node{Line: o.Line, Kind: yamldoc.Map}
		for _, member := range p.Members {
			members.Pairs = append(members.Pairs, yamldoc.Pair{Key: member.Name, Line: o.Line, Value: scalar(o, member.Value)})
		}
		return members
	case p.Value == "" || p.Type == "object" && p.Value == "0":
		return &node{}
	case p.Type == "object":
		return m.reference(o, key, p.Value)
	case nested:
		if parsed, err := yamldoc.Parse(m.file, []byte(p.Value)); err == nil {
			return onLine(parsed, o.Line)
		}
	}
	return scalar(o, p.Value)
}

// reference follows a property to the path of a patrol, a key, or an operator's place.
func (m *markup) reference(o *tiled.Object, key, id string) *node {
	number, err := strconv.Atoi(id)
	switch target := m.byID[number]; {
	case err != nil || target == nil:
		m.fail(o.Line, fmt.Sprintf("%q refers to object %s, which is not on the map", key, yamldoc.Clip(id)), "pick another")
		return &node{}
	case key == "patrol":
		return m.patrolAlong(target)
	case key == "key":
		return scalar(o, cmp.Or(target.Properties.Get("name"), target.Name, "key"))
	default:
		return cellNode(o, placeOf(target))
	}
}

// onLine moves YAML that was read from a property to the line of its object.
func onLine(n *node, line int) *node {
	n.Line = line
	for _, item := range n.Items {
		onLine(item, line)
	}
	for i := range n.Pairs {
		n.Pairs[i].Line = line
		onLine(n.Pairs[i].Value, line)
	}
	return n
}

func scalar(o *tiled.Object, text string) *node {
	return &node{Line: o.Line, Kind: yamldoc.Scalar, Text: text}
}

func cellNode(o *tiled.Object, at geom.Cell) *node {
	return &node{Line: o.Line, Kind: yamldoc.List, Items: []*node{scalar(o, strconv.Itoa(int(at.X))), scalar(o, strconv.Itoa(int(at.Y)))}}
}
