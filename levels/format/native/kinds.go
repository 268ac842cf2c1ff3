package native

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"tiptoe/ai/yamldoc"
	"tiptoe/levels/internal/build"
	"tiptoe/levels/internal/files"
)

// ReadKindsFile reads the kinds in the file that a level's value names.
func ReadKindsFile(b *build.Builder, v build.Value) {
	if b.Files == nil {
		b.Log.Fail(v.Line, fmt.Sprintf("the kinds file %s did not come with the level", yamldoc.Clip(v.Text)), "write the kinds in the level")
		return
	}
	var text []byte
	level := b.Log.File
	file, err := b.Files.Beside(level, v.Text)
	if err == nil {
		text, err = b.Files.ReadText(file)
	}
	if err != nil {
		b.Log.Fail(v.Line, fmt.Sprint("cannot read the kinds: ", err), "")
		return
	}
	b.Log.File, b.Kinds.Folder = file, path.Dir(strings.ReplaceAll(v.Text, `\`, "/"))
	ReadKinds(b, text)
	b.Log.File = level
}

// ReadKinds reads the text of a kinds file, which has the one key "kinds".
func ReadKinds(b *build.Builder, text []byte) {
	root, err := yamldoc.Parse(b.Log.File, files.Text(text))
	switch r := (reader{Builder: b}); {
	case err != nil:
		b.Log.Add(err)
	case root.Get("kinds") == nil:
		b.Log.Fail(root.Line, `the file has no "kinds"`, `start it with "kinds:", and indent each kind below that`)
	default:
		r.fields(root, "a kinds file", []string{"kinds"}, func(_ string, n *yamldoc.Node) { r.kinds(n) })
	}
}

// kindsEntry reads a level's "kinds": the kinds themselves, or the name of their file.
func (r reader) kindsEntry(n *yamldoc.Node) {
	if v := r.value("kinds", n); v.Found == "" {
		ReadKindsFile(r.Builder, v)
	} else {
		r.kinds(n)
	}
}

func (r reader) kinds(n *yamldoc.Node) {
	switch {
	case n.Kind != yamldoc.Map && n.Kind != yamldoc.Empty:
		r.value("kinds", n).Expected("each kind's word with its keys, such as cook: {like: patroller, speed: 0.9}")
	case len(n.Pairs) > build.MaxKinds:
		r.Log.Fail(n.Line, fmt.Sprintf("there are more kinds than the limit of %d", build.MaxKinds), "use fewer")
	default:
		for waiting := slices.Clone(n.Pairs); len(waiting) > 0; {
			next := slices.IndexFunc(waiting, func(kind yamldoc.Pair) bool { return !r.isLikeOneOf(kind, waiting) })
			if next < 0 {
				r.Log.Fail(waiting[0].Line, fmt.Sprintf(`from the kind %q, "like" leads round in a circle`, yamldoc.Clip(waiting[0].Key)),
					"start one of them from a built-in kind, such as sentry")
				return
			}
			r.kind(waiting[next])
			waiting = slices.Delete(waiting, next, next+1)
		}
	}
}

// isLikeOneOf reports whether a kind must wait for one that is not read yet.
func (r reader) isLikeOneOf(kind yamldoc.Pair, waiting []yamldoc.Pair) bool {
	like := kind.Value.Get("like")
	if like == nil || r.Words.Find(yamldoc.Clip(like.Text)) != "" {
		return false
	}
	word := build.Squash(yamldoc.Clip(like.Text))
	return slices.ContainsFunc(waiting, func(other yamldoc.Pair) bool { return build.Squash(yamldoc.Clip(other.Key)) == word })
}

func (r reader) kind(entry yamldoc.Pair) {
	t := r.Kinds.New(entry.Key, r.optional(entry.Value, "like"))
	if entry.Value.Kind != yamldoc.Empty {
		kindKeys.read(r, &t, "a kind", entry.Value)
	}
	r.Kinds.Add(entry.Line, t)
}
