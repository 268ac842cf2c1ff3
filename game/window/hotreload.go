package window

import (
	"path/filepath"
	"slices"

	"tiptoe/game/sim"
	"tiptoe/game/window/reload"
	"tiptoe/levels"
)

// reloader watches a level's files, and keeps track of the changes that have yet to reach the match.
type reloader struct {
	watcher *reload.Watcher[*levels.Level] // Nil if there are no files on disk.
	// failure is why the files as they are now cannot be played.
	failure error
	pending []string
}

func (r *reloader) watch(options Options, s *session) (err error) {
	files, from := s.match().Origin().Files, s.source
	if len(files) == 0 || from.Files != nil || s.replay != nil {
		return nil
	}
	r.watcher, err = reload.Watch(files, func() (*levels.Level, []string, error) {
		level, err := options.read(from)
		if err != nil {
			return nil, nil, err
		}
		return level, level.Files, nil
	})
	return err
}

// update calls apply if files have been saved and load. After an error, the next call lists them again.
func (r *reloader) update(apply func(level *levels.Level, changed []string) error) {
	if r.watcher == nil {
		return
	}
	select {
	case saved := <-r.watcher.Results():
		r.pending = append(saved.Changed, r.pending...)
		if r.failure = saved.Err; r.failure == nil && len(r.pending) > 0 {
			r.failure = apply(saved.Value, r.pending)
		}
		if r.failure == nil {
			r.pending = nil
		}
	default:
	}
}

func (r *reloader) close() {
	if r.watcher != nil {
		r.watcher.Close()
	}
}

// reload swaps the trees of the running match if only tree files have changed, or else starts a new one.
func (p *play) reload(level *levels.Level, changed []string) (err error) {
	notATree := func(path string) bool {
		return !slices.ContainsFunc(level.Trees, func(tree levels.TreeFile) bool { return reload.Absolute(tree.Path) == path })
	}
	var overridden []string
	if slices.ContainsFunc(changed, notATree) {
		err = p.swapLevel(level)
	} else {
		err = p.overlay.WhatIf(func() (err error) {
			overridden, err = p.trees.Reload(level.Trees)
			return err
		})
	}
	if err != nil {
		return err
	}
	p.session.assisted = true
	p.app.notices.Info("Reloaded " + filepath.Base(changed[0]) + ".")
	for _, name := range overridden {
		p.app.notices.Warn("That took the place of your unsaved edits to " + name + ". Undo brings them back.")
	}
	return nil
}

// swapLevel starts a new match, with the player where they stood unless the old one was over.
// It keeps the old one if that has unsaved edits which cannot be written.
func (p *play) swapLevel(level *levels.Level) error {
	a, old := p.app, p.session
	s, err := a.options.newSession(old.source, level)
	if err != nil {
		return err
	}
	message, err := p.sandbox.Flush()
	if err != nil {
		return err
	}
	a.notices.Error(old.timeline.Close())
	p.viewport.Span, s.controls = p.viewport.TargetSpan(), old.controls
	p.start(s)
	s.timeline.SetPolling(old.timeline.Polling())
	if old.isOver() {
		a.menus.Clear()
	} else if _, err := s.timeline.Edit(sim.PlacePlayer(old.match().Poses.Of(old.match().Thief.ID).Place)); err != nil {
		a.notices.Info("There is no room where you stood, so you are back at the start.")
	}
	a.notices.Warn(message)
	p.viewport.show(s.match().Scene())
	p.overlay.Show(s.timeline)
	p.sandbox.Edit(s.timeline)
	p.solver.Show(s.timeline)
	a.menus.Rebuild() // The pause menu names the old level, and offers its quicksave.
	return nil
}
