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
	// newSession sets a level up. building brings the result, and is nil while nothing is being built.
	newSession func(*levels.Level) (*session, error)
	building   chan reloaded
}

// reloaded is a level that was saved, ready to be played.
type reloaded struct {
	level   *levels.Level
	changed []string
	// session is nil if only tree files have changed.
	session *session
	err     error
}

func (r *reloader) watch(options Options, s *session) (err error) {
	files, from := s.match().Origin().Files, s.source
	if len(files) == 0 || from.Files != nil || s.replay != nil {
		return nil
	}
	r.newSession = func(level *levels.Level) (*session, error) { return options.newSession(from, level) }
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
func (r *reloader) update(apply func(reloaded) error) {
	if r.watcher == nil {
		return
	}
	saves := r.watcher.Results()
	if r.building != nil {
		saves = nil // They wait their turn.
	}
	select {
	case saved := <-saves:
		if r.pending = append(saved.Changed, r.pending...); saved.Err == nil && len(r.pending) > 0 {
			r.build(reloaded{level: saved.Value, changed: r.pending})
		} else {
			r.failure = saved.Err
		}
	case next := <-r.building:
		if r.building, r.failure = nil, next.err; r.failure == nil {
			r.failure = apply(next)
		}
		if r.failure == nil {
			r.pending = nil
		}
	default:
	}
}

// build sets a new match up on another goroutine, unless only tree files have changed. A large one takes many frames.
func (r *reloader) build(next reloaded) {
	notATree := func(path string) bool {
		return !slices.ContainsFunc(next.level.Trees, func(tree levels.TreeFile) bool { return reload.Absolute(tree.Path) == path })
	}
	done, newSession := make(chan reloaded, 1), r.newSession
	r.building = done
	go func() {
		if slices.ContainsFunc(next.changed, notATree) {
			next.session, next.err = newSession(next.level)
		}
		done <- next
	}()
}

func (r *reloader) close() {
	if r.watcher != nil {
		r.watcher.Close()
	}
}

// reload swaps the trees of the running match if only tree files have changed, or else starts a new one.
func (p *play) reload(next reloaded) (err error) {
	level, changed := next.level, next.changed
	var overridden []string
	if next.session != nil {
		err = p.swapLevel(next.session)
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
func (p *play) swapLevel(s *session) error {
	a, old := p.app, p.session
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
