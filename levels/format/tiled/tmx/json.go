package tmx

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"tiptoe/levels/internal/files"
)

// measureJSON enforces the limits before anything is decoded, and returns the
// offset at which one is passed. A list of objects counts as one level.
func (l *loader) measureJSON(text []byte) (int, error) {
	var key []byte
	// weights holds what an entry counts for in each open list and object.
	var weights []int
	objects, spent := 0, l.elements*pointsPerElement
	for i := 0; i < len(text); i++ {
		switch c := text[i]; c {
		case '"':
			end := stringEnd(text, i)
			key, i = text[i+1:end], end
		case '{':
			weights, key, objects = append(weights, entryWeight(key, 0)), nil, objects+1
		case '[':
			weights, key = append(weights, entryWeight(key, pointsPerElement)), nil
		case '}':
			weights, key, objects = weights[:max(len(weights)-1, 0)], nil, objects-1
		case ']':
			weights, key = weights[:max(len(weights)-1, 0)], nil
		case ',':
			if len(weights) > 0 {
				spent += weights[len(weights)-1]
			}
		default:
			continue
		}
		if max(objects, len(weights)-objects) > files.MaxDepth {
			return i, errTooDeep
		}
		if spent > maxElements*pointsPerElement {
			return i, errTooManyElements
		}
	}
	l.elements = spent / pointsPerElement
	return 0, nil
}

// entryWeight is what an entry of the list or object under a key counts for, in points.
func entryWeight(key []byte, otherwise int) int {
	switch string(key) {
	case "data":
		return 0
	case "polygon", "polyline":
		return 1
	case "properties", "tileproperties", "tiles", "value", "members":
		return pointsPerElement
	case "layers", "tilesets": // These take the most memory.
		return 4 * pointsPerElement
	}
	return otherwise
}

// stringEnd returns the offset of the quote that closes the string opened at start, or else the text's length.
func stringEnd(text []byte, start int) int {
	for i := start + 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case '"':
			return i
		}
	}
	return len(text)
}

// cellText is a layer's cells as CSV or base64.
type cellText []byte

// UnmarshalJSON keeps a list of numbers as the CSV that it is.
func (c *cellText) UnmarshalJSON(text []byte) error {
	if list, ok := bytes.CutPrefix(text, []byte("[")); ok {
		*c = bytes.Clone(list[:len(list)-1])
		return nil
	}
	var encoded string
	err := json.Unmarshal(text, &encoded)
	*c = cellText(encoded)
	return err
}

// UnmarshalJSON reads a list of properties, or the members of a class, which
// is also how all properties were written before Tiled 1.2.
func (ps *Properties) UnmarshalJSON(text []byte) error {
	type entry struct {
		Name, Type, PropertyType string
		Value                    json.RawMessage
	}
	var entries []entry
	if text[0] == '{' {
		var members map[string]json.RawMessage
		if err := json.Unmarshal(text, &members); err != nil {
			return err
		}
		for _, name := range slices.Sorted(maps.Keys(members)) {
			entries = append(entries, entry{Name: name, Value: members[name]})
		}
	} else if err := json.Unmarshal(text, &entries); err != nil {
		return err
	}
	for _, e := range entries {
		p := Property{Name: e.Name, Type: strings.ToLower(e.Type), Class: e.PropertyType}
		var err error
		switch {
		case bytes.HasPrefix(e.Value, []byte("{")):
			err = json.Unmarshal(e.Value, &p.Members)
		case p.Type == "list" && bytes.HasPrefix(e.Value, []byte("[")):
			err = json.Unmarshal(e.Value, &p.Items)
		case bytes.HasPrefix(e.Value, []byte(`"`)):
			err = json.Unmarshal(e.Value, &p.Value)
		default:
			p.Value = string(e.Value)
		}
		if err != nil {
			return err
		}
		*ps = append(*ps, p)
	}
	return nil
}

// fileTiles is a list of tiles, or before Tiled 1.2 a JSON object of them by ID.
type fileTiles []*fileTile

// UnmarshalJSON implements [json.Unmarshaler].
func (ts *fileTiles) UnmarshalJSON(text []byte) error {
	if text[0] != '{' {
		return json.Unmarshal(text, (*[]*fileTile)(ts))
	}
	var byID map[uint32]fileTile
	err := json.Unmarshal(text, &byID)
	for _, id := range slices.Sorted(maps.Keys(byID)) {
		tile := byID[id]
		tile.ID = id
		*ts = append(*ts, &tile)
	}
	return err
}
