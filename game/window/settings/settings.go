// Package settings keeps the player's choices and best results between runs.
//
// [Open] reads them from a store. Change the fields of the [File], or call
// [Settings.Offer] with a result, then [File.Save].
//
// Nothing that cannot be understood is overwritten. A damaged file, or one
// from a newer version, is set aside under another name.
package settings

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"tiptoe/game/sim/view"
)

// version is the newest format that this build reads and writes. Format 2 adds the skill, the ghost's switch, progress and gamepad buttons.
const version = 2

// The limits of [Settings.UISize].
const (
	MinUISize = 80
	MaxUISize = 130
)

// Settings is everything that is kept.
type Settings struct {
	// Volume is from 0 to 1, and so is Music, the music's share of it.
	Volume     float32 `json:"volume"`
	Music      float32 `json:"music"`
	Fullscreen bool    `json:"fullscreen"`
	// UISize is the size of text and panels, in percent.
	UISize int `json:"ui_size"`
	// SneakToggles makes the sneak key a switch, where it is otherwise held.
	SneakToggles bool       `json:"sneak_toggles"`
	Skill        view.Skill `json:"skill,omitempty"`
	// HideGhost keeps the best run from being shown beside the player.
	HideGhost bool `json:"hide_ghost,omitempty"`
	// Keys maps an action to the position of its key. Other actions keep their default.
	Keys map[string]string `json:"keys"`
	// Buttons is the same for a gamepad.
	Buttons map[string]string `json:"buttons,omitempty"`
	// Best holds each [Level]'s best win. Use [Settings.BestOf] and [Settings.Offer].
	Best map[string]Result `json:"best"`
	// Progress holds what has been achieved on each [Level]. Use [Settings.ProgressOn] and [Settings.Achieve].
	Progress map[string]Progress `json:"progress,omitempty"`
}

// Defaults returns the settings of a first run.
func Defaults() Settings { return Settings{Volume: 0.8, Music: 0.7, UISize: 100} }

// document is the file's shape.
type document struct {
	Version int `json:"version"`
	Settings
}

func encode(s Settings) ([]byte, error) {
	// Settings that format 1 can hold stay open to the releases that read only that.
	needed := 1
	if s.Skill != view.Normal || s.HideGhost || len(s.Progress)+len(s.Buttons) > 0 {
		needed = version
	}
	text, err := json.MarshalIndent(document{needed, s}, "", "  ")
	return append(text, '\n'), err
}

// decode's errors complete the sentence "The file ...".
func decode(text []byte) (Settings, error) {
	doc := document{Settings: Defaults()}
	err := json.Unmarshal(bytes.TrimPrefix(text, []byte("\ufeff")), &doc)
	switch {
	case doc.Version > version:
		return Defaults(), fmt.Errorf("is from a newer Tiptoe (format %d)", doc.Version)
	case err != nil, doc.Version < 1:
		return Defaults(), errors.New("is damaged")
	}
	doc.Volume, doc.Music = min(max(doc.Volume, 0), 1), min(max(doc.Music, 0), 1)
	doc.UISize = min(max(doc.UISize, MinUISize), MaxUISize)
	return doc.Settings, nil
}
