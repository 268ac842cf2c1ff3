package treeview

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tiptoe/ai/fact"
	"tiptoe/ai/tree/treefile"
	"tiptoe/ai/tree/treefile/treeedit"
	"tiptoe/ai/yamldoc"
	"tiptoe/game/overlay/treeview/graph"
	"tiptoe/game/ui"
)

// session is the tree that is being looked at, and the node that is selected in it. All the pane's parts share one.
type session struct {
	host   Host
	agent  fact.ID
	loaded treefile.Loaded
	// graph is nil if the agent has no tree file.
	graph    *graph.Graph
	selected *graph.Node
	// folds holds what the user has unfolded or folded, by [graph.Node.Key], so that it outlasts an edit.
	folds map[string]bool
	// mistake is why the last edit of the selected node was refused.
	mistake string
	// status is the outcome of the last undo or save, and conflict the files that the user is being asked about.
	status   string
	conflict []string
	// version changes with the graph, the selection and the folds, and looks counts the times that the graph was updated.
	version, looks int
}

// sync follows the agent's tree as it is now.
func (s *session) sync(agent fact.ID) {
	var loaded treefile.Loaded
	if s.host.Systems().Facts.Alive(agent) {
		loaded, _ = s.host.Loaded(agent)
	}
	if s.agent = agent; loaded.Tree != s.loaded.Tree {
		s.open(loaded)
	}
	if s.graph != nil {
		s.graph.Update(s.host.Systems().Trees.Activity(agent))
		s.looks++
	}
}

// open turns to another tree. The selection stays if its place is still there, as after an undo.
func (s *session) open(loaded treefile.Loaded) {
	was := s.selected
	if s.loaded, s.graph = loaded, nil; loaded.Tree != nil {
		s.graph = graph.New(loaded, s.host.Warnings())
	}
	if s.choose(nil); was != nil && s.graph != nil {
		if n := s.graph.At(treeedit.PathTo(was.Outline)); n.In.Name == was.In.Name {
			s.choose(n)
		}
	}
}

func (s *session) choose(n *graph.Node) {
	s.selected, s.mistake = n, ""
	s.version++
}

// setOpen unfolds or folds a node. A selection that would be folded away moves to it.
func (s *session) setOpen(n *graph.Node, open bool) {
	if s.folds[n.Key] = open; !open && s.selected.IsUnder(n) {
		s.choose(n)
	}
	s.version++
}

// edit makes an edit and applies it, and reports whether the host took it. If not, it notes why.
func (s *session) edit(change func(treeedit.Editor) (treeedit.Result, error)) bool {
	own := s.host.OwnFile(s.agent)
	result, err := change(treeedit.New(s.loaded, own))
	if err == nil && !slices.Equal(result.Text, own.Text) {
		err = s.host.Apply(s.agent, own, result.Text)
	}
	if s.sync(s.agent); err != nil {
		s.mistake = explain(err)
		return false
	}
	if s.status, s.conflict = "", nil; s.graph != nil {
		s.choose(s.graph.At(result.Node))
	}
	return true
}

// explain words an error. The lines of a mistake are left out, since they are those of a text that was not kept.
func explain(err error) string {
	if many, ok := err.(interface{ Unwrap() []error }); ok {
		var lines []string
		for _, each := range many.Unwrap() {
			lines = append(lines, explain(each))
		}
		return strings.Join(slices.Compact(lines), "\n")
	}
	text := err.Error()
	if mistake, ok := errors.AsType[*yamldoc.Error](err); ok {
		text = strings.TrimSuffix(mistake.Cause+"; "+mistake.Remedy, "; ")
	}
	if !strings.HasSuffix(text, "?") {
		text += "."
	}
	return text
}

// history undoes or redoes.
func (s *session) history(step func() error) {
	s.status, s.conflict = "", nil
	if err := step(); err != nil {
		s.status = ui.Capitalize(explain(err))
	}
	s.sync(s.agent)
}

func (s *session) save(mayReplace []string) {
	where, err := s.host.Save(mayReplace)
	conflict, _ := errors.AsType[ConflictError](err)
	if s.status, s.conflict = "Saved "+where, conflict.Names; err != nil {
		s.status = "Not saved: " + explain(err)
	}
}

// explanation says why the selected node runs or does not.
func (s *session) explanation() []graph.Line {
	return graph.Explainer{Graph: s.graph, Now: s.host.Systems().Now, Fact: s.describe}.Explain(s.selected)
}

// handle matches how a [fact.ID] prints itself.
var handle = regexp.MustCompile(`#\d+`)

// describe words a fact with its value, which for one of the files' may be its default.
func (s *session) describe(read fact.Read) string {
	facts, name := s.host.Systems().Facts, read.Name
	if !read.On.IsZero() {
		name = s.host.Name(read.On) + "'s " + name
	}
	value, present := facts.ValueOf(s.agent, read)
	if at := slices.IndexFunc(s.loaded.Facts, func(f treefile.Fact) bool { return f.Name == read.Name }); at >= 0 {
		value = s.loaded.Facts[at].Value.Text(cmp.Or(read.On, s.agent))
	} else if !present && !read.On.IsZero() && read.Name == "removed" { // It only tells that a thing is still there.
		return ""
	}
	return fmt.Sprintf("%s = %s", name, yamldoc.Clip(handle.ReplaceAllStringFunc(cmp.Or(value, "not set"), func(id string) string {
		if index, err := strconv.Atoi(id[1:]); err == nil && index < facts.Len() {
			return s.host.Name(facts.At(index))
		}
		return id
	})))
}
