// Package replay reads and writes recordings. A replay file is JSON Lines: a
// [Header], then one line for each [Entry], each second of the track and the outcome.
// It is written as the run goes, so that a file cut short still plays.
package replay

import (
	"cmp"
	"fmt"
	"slices"
	"sort"

	"tiptoe/ai/fact"
	"tiptoe/game/internal/release"
	"tiptoe/game/record/track"
	"tiptoe/game/sim"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

// Version is the format that this build writes. It reads every earlier one.
const Version = 2

// firstRelease made every replay of format 1, which does not name it.
const firstRelease = "0.1.0"

// MaxBytes is the size at which a recording stops, and past which a file is refused.
const MaxBytes = 1 << 30

// Header holds everything needed to set the match up again.
type Header struct {
	Version int `json:"tiptoe_replay"`
	// Release is the version of Tiptoe that made the recording.
	Release string     `json:"recorded_with,omitempty"`
	Seed    uint64     `json:"seed"`
	Skill   view.Skill `json:"skill,omitempty"`
	// Scenario is that of a bench run, and empty for one that was played.
	Scenario string `json:"scenario,omitempty"`
	// Level is the level as YAML, with every generated guard written out.
	Level string `json:"level"`
	// Trees are the level's own tree files, and Shipped the game's as they were.
	Trees   []Source `json:"trees,omitempty"`
	Shipped []Source `json:"shipped"`
	// Extensions are those that the match was set up with.
	Extensions []Extension `json:"extensions,omitempty"`
}

// Source is a tree file.
type Source struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

// Entry is an input or a check that applies once Tick ticks have run. It has at most one of the other fields.
type Entry struct {
	Tick fact.Tick `json:"tick"`
	// Controls hold until the next entry that has any.
	Controls *sim.Controls `json:"controls,omitempty"`
	Command  *sim.Command  `json:"command,omitempty"`
	Hash     string        `json:"hash,omitempty"`
}

// line is a line after the header: an entry, or one of these.
type line struct {
	Entry
	// Keep is a rewind to Tick: only that many of the entries so far still stand.
	Keep *int `json:"keep,omitempty"`
	// Track shows the ticks from From to Tick.
	From    fact.Tick     `json:"from,omitempty"`
	Track   []byte        `json:"track,omitempty"`
	Outcome *view.Outcome `json:"outcome,omitempty"`
}

// Replay is a recording, with its rewinds already applied.
type Replay struct {
	// Name is the file's name, for messages.
	Name    string
	Header  Header
	Entries []*Entry
	// End is the number of ticks recorded.
	End fact.Tick
	// Track is empty and Outcome nil in format 1.
	Track   track.Track
	Outcome *view.Outcome
}

// HeaderOf describes how a match was set up.
func HeaderOf(m *sim.Match, scenario string) Header {
	options := m.Options()
	return Header{
		Version:    Version,
		Release:    release.Number,
		Seed:       options.Seed,
		Skill:      options.Skill,
		Scenario:   cmp.Or(scenario, [...]string{sim.Played: "", sim.Practice: "idle", sim.NoPlayer: "patrol"}[options.Mode]),
		Level:      string(levels.Marshal(m.Origin())),
		Trees:      sources(m.Origin().Trees),
		Shipped:    sources(options.Shipped),
		Extensions: describeExtensions(options.Extensions),
	}
}

// ModeOf returns the part that the player has in a scenario.
func ModeOf(scenario string) sim.Mode {
	switch scenario {
	case "":
		return sim.Played
	case "patrol":
		return sim.NoPlayer
	}
	return sim.Practice
}

// AlarmTick is when the alarm scenario rings.
const AlarmTick fact.Tick = 60

// addAlarm gives a run of the alarm scenario the command that 0.1.0 and 0.1.1 left unsaid.
func (r *Replay) addAlarm() {
	if r.Header.Scenario == "alarm" && r.End > AlarmTick && !slices.ContainsFunc(r.Entries, func(e *Entry) bool { return e.Command != nil && e.Command.Op == sim.EndlessAlarm().Op && e.Command.On }) {
		at := sort.Search(len(r.Entries), func(i int) bool { e := r.Entries[i]; return e.Tick > AlarmTick || e.Tick == AlarmTick && e.Hash == "" })
		r.Entries = slices.Insert(r.Entries, at, &Entry{Tick: AlarmTick, Command: new(sim.EndlessAlarm())})
	}
}

// Setup returns the level and the options of the recorded match, in a program with some extensions.
func (r *Replay) Setup(available ...sim.Extension) (*levels.Level, sim.Options, error) {
	options := r.Options(available...)
	level, err := r.Level(options.Extensions.LevelOptions(options.Seed, levels.OwnGuards))
	return level, options, err
}

// Options returns those of the recorded match, in a program with some extensions.
func (r *Replay) Options(available ...sim.Extension) sim.Options {
	h := r.Header
	extensions, _ := h.extensions(available)
	return sim.Options{Seed: h.Seed, Skill: h.Skill, Mode: ModeOf(h.Scenario), Shipped: treeFiles(h.Shipped), Extensions: extensions}
}

// Level loads the recorded level.
func (r *Replay) Level(options levels.Options) (*levels.Level, error) {
	level, err := levels.Parse("level.yaml", []byte(r.Header.Level), treeFiles(r.Header.Trees), options)
	if err != nil {
		return nil, fmt.Errorf("%s:1: the level inside is damaged; record the run again: %w", r.Name, err)
	}
	level.Art = builtInArt(level)
	return level, nil
}

// builtInArt returns the picture of the built-in level that was recorded, if it
// has one. A replay holds no pictures, so other levels get the default look.
func builtInArt(level *levels.Level) levels.Art {
	for _, entry := range levels.BuiltIn() {
		if entry.Name != level.Name {
			continue
		}
		if original, err := levels.Open(entry.ID, levels.Options{Guards: 1}); err == nil && slices.Equal(original.Tiles, level.Tiles) {
			return original.Art
		}
	}
	return nil
}

func sources(files []levels.TreeFile) []Source {
	var out []Source
	for _, f := range files {
		out = append(out, Source{f.Name, f.Text})
	}
	return out
}

func treeFiles(sources []Source) []levels.TreeFile {
	var out []levels.TreeFile
	for _, s := range sources {
		out = append(out, levels.TreeFile{Name: s.Name, Text: s.Text})
	}
	return out
}
