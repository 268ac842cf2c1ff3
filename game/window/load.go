package window

import (
	"io/fs"
	"path/filepath"
	"strings"

	"tiptoe/game/record/replay"
	"tiptoe/game/record/timeline"
	"tiptoe/game/sim"
	"tiptoe/game/window/reload"
	"tiptoe/game/window/settings"
	"tiptoe/levels"
)

// source says where a level comes from.
type source struct {
	// name is a built-in level's name or a file's path.
	name string
	// files, if set, holds the file: a browser has no paths for what was dropped on it or stored in it.
	files fs.FS
}

// loaded is a match that is ready to be played.
type loaded struct {
	source   source
	timeline *timeline.Timeline
	// ranking is what the level's best result is kept under.
	ranking settings.Level
	// replay is the recording that is being watched, which has no source. It is nil once the player takes over.
	replay *replay.Replay
	// playOn is set once the viewer has chosen to see a replay that differs under today's rules.
	playOn bool
}

// firstMatch loads what the options name, or returns nil if they name nothing.
func (o Options) firstMatch() (*loaded, error) {
	switch {
	case o.Replay != "":
		return o.loadReplay()
	case o.Level != "":
		return o.load(source{name: o.Level})
	}
	return nil, nil
}

func (o Options) load(from source) (*loaded, error) {
	level, err := o.read(from)
	if err != nil {
		return nil, err
	}
	return o.setUp(from.settled(level), level)
}

// read may run on any goroutine at any time.
func (o Options) read(from source) (*levels.Level, error) {
	options := levels.Options{Seed: o.Seed, Guards: o.Guards}
	if isArchive(from.name) {
		return openArchive(from, options)
	}
	if from.files != nil {
		return levels.OpenFS(from.files, from.name, options)
	}
	level, err := levels.Open(from.name, options)
	if err == nil && o.CheckLevel != nil {
		err = o.CheckLevel(level)
	}
	return level, err
}

// setUp must not run while another match is stepped or drawn: resolv numbers its shapes without a lock.
func (o Options) setUp(from source, level *levels.Level) (*loaded, error) {
	t, err := timeline.New(level, sim.Options{Seed: o.Seed, Poll: o.Poll})
	return &loaded{source: from, timeline: t, ranking: from.ranking()}, err
}

// ranking reads a level's file, if it has one, to tell it from other levels of that name.
func (s source) ranking() settings.Level {
	if !levels.IsLevelFile(s.name) {
		return settings.BuiltInLevel(s.name)
	}
	// A file that has gone since it was loaded counts as empty.
	var text []byte
	if s.files != nil {
		text, _ = fs.ReadFile(s.files, s.name)
	} else {
		text, _ = levels.ReadText(s.name)
	}
	return settings.LevelFile(s.name, text)
}

// shorten leaves the level's folder out of a message about its files.
func (s source) shorten(message string) string {
	if folder := filepath.Dir(s.name); filepath.IsAbs(folder) && filepath.Dir(folder) != folder {
		return strings.ReplaceAll(message, folder+string(filepath.Separator), "")
	}
	return message
}

// settled returns the source under the one name that its level has, however it was asked for.
func (s source) settled(level *levels.Level) source {
	if len(level.Files) == 0 {
		for _, entry := range levels.BuiltIn() {
			if entry.Name == level.Name {
				s.name = entry.ID
			}
		}
	} else if s.files == nil {
		s.name = reload.Absolute(s.name)
	}
	return s
}

func (o Options) loadReplay() (*loaded, error) {
	recording, err := replay.Open(o.Replay)
	if err != nil {
		return nil, err
	}
	t, err := timeline.Play(recording)
	if err != nil {
		return nil, err
	}
	t.SetPolling(o.Poll)
	return &loaded{timeline: t, replay: recording}, nil
}
