package native

import (
	"fmt"
	"image/color"
	"regexp"
	"strings"

	"tiptoe/levels/spec"
)

// appendKinds writes the level's own kinds, each as it differs from the one that it is like.
func appendKinds(out []byte, kinds spec.Kinds) []byte {
	heading := "kinds:\n"
	for i := range kinds.Guards {
		t := &kinds.Guards[i]
		if t.Like == "" {
			continue
		}
		like := *kinds.Guard(t.Like)
		like.Spellings = nil // They are not passed on.
		out = fmt.Appendf(out, "%s  %s: {like: %s", heading, quote(string(t.Kind)), quote(string(t.Like)))
		for _, field := range kindFields {
			if text := field.write(t); text != field.write(&like) {
				out = fmt.Appendf(out, ", %s: %s", field.name, text)
			}
		}
		out, heading = append(out, "}\n"...), ""
	}
	return out
}

func flowList[T any](items []T, write func(T) string) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = write(item)
	}
	return "[" + strings.Join(texts, ", ") + "]"
}

func ownTreeText(t *spec.GuardType) string {
	if t.OwnTree {
		return quote(t.Tree)
	}
	return quote("")
}

func carriesText(t *spec.GuardType) string {
	if t.Armed {
		return "[" + gun + "]"
	}
	return "[]"
}

func sightText(s spec.Sight) string { return fmt.Sprintf("{range: %v, angle: %v}", s.Range, s.Angle) }

func colorText(c color.RGBA) string { return fmt.Sprintf(`"#%02x%02x%02x"`, c.R, c.G, c.B) }

func lookText(look spec.Look) string {
	text := "{figure: " + string(look.Figure)
	if look.Color != (color.RGBA{}) {
		text += ", color: " + colorText(look.Color)
	}
	if look.Costume != "" {
		text += ", costume: " + string(look.Costume)
	}
	return text + "}"
}

// plainValue matches a number, a time or a tile, which need no quotes.
var plainValue = regexp.MustCompile(`^(-?\d[\d.a-z]*|\[\d+, \d+\])$`)

func withText(with []spec.Setting) string {
	pairs := make([]string, len(with))
	for i, s := range with {
		if !plainValue.MatchString(s.Value) {
			s.Value = quote(s.Value)
		}
		pairs[i] = quote(s.Fact) + ": " + s.Value
	}
	return "{" + strings.Join(pairs, ", ") + "}"
}
