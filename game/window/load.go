package window

import (
	"cmp"
	"slices"
	"sync/atomic"

	"tiptoe/game/headless/check"
	"tiptoe/game/internal/browser"
	"tiptoe/game/internal/userfiles"
	"tiptoe/game/record/replay"
	"tiptoe/game/record/timeline"
	"tiptoe/game/sim"
	"tiptoe/game/sim/view"
	"tiptoe/game/window/catalog"
	"tiptoe/levels"
)

// firstSession loads what the options name, or returns nil if they name nothing.
func (o Options) firstSession() (*session, error) {
	switch {
	case o.Replay != "":
		return o.loadReplay()
	case o.Level != "":
		return o.load(catalog.Source{Name: o.Level})
	}
	return nil, nil
}

func (o Options) load(from catalog.Source) (*session, error) {
	level, err := o.read(from)
	if err != nil {
		return nil, err
	}
	var unkept error
	if browser.Present {
		from, unkept = from.Keep(userfiles.Levels(""))
	}
	s, err := o.newSession(from.Canonical(level), level)
	if unkept != nil {
		s.problems = slices.Insert(s.problems, 0, unkept.Error())
	}
	return s, err
}

// read may run on any goroutine at any time.
func (o Options) read(from catalog.Source) (*levels.Level, error) {
	level, err := from.Read(o.Extensions.LevelOptions(o.Seed, o.Guards))
	if err == nil && o.CheckLevel != nil {
		err = o.CheckLevel(level)
	}
	return level, err
}

func (o Options) newSession(from catalog.Source, level *levels.Level) (*session, error) {
	if code, isContract := from.Code(); isContract {
		o.Seed = code.Seed
	}
	skill := *cmp.Or(o.Skill, new(view.Normal))
	t, err := timeline.New(level, sim.Options{Seed: o.Seed, Skill: skill, Poll: o.Poll, Extensions: o.Extensions})
	return &session{source: from, timeline: t, resultKey: from.ResultKey().At(skill), unranked: o.Guards >= 0, problems: problemsOf(level)}, err
}

// problemsOf returns why a level file would fail -check, and then the warnings of its loading.
func problemsOf(level *levels.Level) []string {
	if len(level.Files) == 0 {
		return level.Warnings
	}
	failures := check.Run(level).Errors
	return append(failures, slices.DeleteFunc(slices.Clone(level.Warnings), func(warning string) bool { return slices.Contains(failures, warning) })...)
}

func (o Options) loadReplay() (*session, error) {
	recording, err := replay.Open(o.Replay)
	if err != nil {
		return nil, err
	}
	t, err := timeline.Play(recording, o.Extensions...)
	if err != nil {
		return nil, err
	}
	t.SetPolling(o.Poll)
	opening, err := o.openingOf(t)
	return &session{timeline: t, replay: recording, opening: opening, problems: t.Match().Origin().Warnings}, err
}

// loading is a level that is being loaded on another goroutine.
type loading struct {
	from    catalog.Source
	title   string
	updates int
	// done is set after session and err.
	done    atomic.Bool
	session *session
	err     error
}

// update reports whether the loading has finished.
func (l *loading) update(options Options) bool {
	// A browser has one thread, so the loading screen is given time to be drawn first.
	const delay = 6
	if l.updates++; l.updates == delay {
		go func() {
			l.session, l.err = options.load(l.from)
			l.done.Store(true)
		}()
	}
	return l.done.Load()
}
