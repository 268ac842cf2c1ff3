package window

import (
	"path/filepath"
	"slices"

	"tiptoe/game/headless/check"
	"tiptoe/game/sim"
	"tiptoe/game/ui"
	"tiptoe/game/window/reload"
	"tiptoe/levels"
)

// live keeps a match up to date with its level's files.
type live struct {
	watcher *reload.Watcher[*levels.Level]
	// failure is why the files as they are now cannot be played.
	failure error
	// unplayed lists the files whose changes have not reached the match.
	unplayed []string
}

func (l *live) stop() {
	if l.watcher != nil {
		l.watcher.Close()
	}
}

// watch follows the level's files, if it has any on disk.
func (p *play) watch() {
	files, from, options := p.match.Origin().Files, p.source, p.app.options
	if len(files) == 0 || from.files != nil || p.replay != nil {
		return
	}
	var err error
	p.live.watcher, err = reload.Watch(files, func() (*levels.Level, []string, error) {
		level, err := options.read(from)
		if err != nil {
			return nil, nil, err
		}
		return level, level.Files, nil
	})
	p.app.notices.report(err)
}

func (p *play) takeReload() {
	if p.live.watcher == nil {
		return
	}
	select {
	case saved := <-p.live.watcher.Results():
		p.live.unplayed = append(saved.Changed, p.live.unplayed...)
		if p.live.failure = saved.Err; saved.Err == nil && len(p.live.unplayed) > 0 {
			p.reload(saved.Value)
		}
	default:
	}
}

func (p *play) reload(level *levels.Level) {
	changed := p.live.unplayed
	if allAmong(changed, level.Trees) {
		_, p.live.failure = p.timeline.Edit(sim.SwapTrees(level.Trees))
	} else {
		p.live.failure = p.swapLevel(level)
	}
	if p.live.failure == nil {
		p.assisted, p.live.unplayed = true, nil
		p.app.notices.say("Reloaded " + filepath.Base(changed[0]) + ".")
		if problems := check.Run(level).Errors; len(problems) > 0 {
			p.app.notices.warn(ui.Capitalize(p.source.shorten(problems[0])))
		}
	}
}

// swapLevel starts a new match, with the player where they stood unless the old one was over.
// It keeps the old one if that has unsaved edits which cannot be rescued.
func (p *play) swapLevel(level *levels.Level) error {
	match, err := p.app.options.setUp(p.source, level)
	if err != nil {
		return err
	}
	old, polling := p.match, p.timeline.Polling()
	over, stood := old.Status().Phase != sim.Playing, old.Poses.Of(old.Player.ID).Place
	said, err := p.overlay.Rescue()
	if err != nil {
		return err
	}
	p.app.notices.report(p.timeline.Close())
	p.live = live{watcher: p.live.watcher}
	p.rig.chosen = p.rig.resting()
	p.adopt(match)
	p.timeline.SetPolling(polling)
	if over {
		p.app.menus = nil
	} else if _, err := p.timeline.Edit(sim.PlacePlayer(stood)); err != nil {
		p.app.notices.say("There is no room where you stood, so you are back at the start.")
	}
	p.app.notices.warn(said)
	p.show(p.match.Scene())
	p.overlay.SetHost(p.host())
	for _, m := range p.app.menus {
		m.refresh() // The pause menu names the old level, and offers its quicksave.
	}
	return nil
}

func allAmong(paths []string, trees []levels.TreeFile) bool {
	for _, path := range paths {
		if !slices.ContainsFunc(trees, func(tree levels.TreeFile) bool { return reload.Absolute(tree.Path) == path }) {
			return false
		}
	}
	return true
}
