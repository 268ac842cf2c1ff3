package track

import (
	"bytes"
	"compress/flate"
	"encoding/json"
	"io"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/ai/pose"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
	"tiptoe/world"
)

// A chunk is a clip as JSON, compressed with DEFLATE. Stored replays depend on
// the names and units here and in figure.go: add to them, but change none.

// largestClip bounds an unpacked chunk, in bytes.
const largestClip = 64 << 20

// clip is an unpacked chunk. Each list of changes starts with how things stood at its first tick.
type clip struct {
	Player figure                 `json:"player"`
	Guards []*figure              `json:"guards"`
	States []change[state]        `json:"states"`
	Props  []change[[]storedProp] `json:"props"`
	Tiles  []change[[]storedTile] `json:"tiles"`
	Cues   []change[[]storedCue]  `json:"cues"`
	// Open holds the numbers of the open doors, which change far more often than the props do.
	Open  []change[[]int]        `json:"open"`
	Goals []change[[]storedGoal] `json:"goals,omitempty"`
}

// change is a value from a tick on.
type change[T any] struct {
	Tick  fact.Tick `json:"tick"`
	Value T         `json:"value"`
}

// latest returns the last change that is not after a tick.
func latest[T any](changes []change[T], tick fact.Tick) (last change[T]) {
	for _, c := range changes {
		if c.Tick <= tick {
			last = c
		}
	}
	return last
}

// state is what the player's panels show.
type state struct {
	Phase       view.Phase       `json:"phase"`
	EndedAt     fact.Tick        `json:"ended_at"`
	Loot        int              `json:"loot"`
	LootTotal   int              `json:"loot_total"`
	TimesSeen   int              `json:"times_seen"`
	Takedowns   int              `json:"takedowns"`
	Alarms      int              `json:"alarms"`
	AlarmUntil  fact.Tick        `json:"alarm_until"`
	Alert       view.AlertLevel  `json:"alert,omitempty"`
	ExitOpen    bool             `json:"exit_open"`
	Sandbox     bool             `json:"sandbox"`
	Gait        view.Gait        `json:"gait"`
	Health      int              `json:"health"`
	HurtAt      fact.Tick        `json:"hurt_at"`
	Coins       int              `json:"coins"`
	Keys        []string         `json:"keys"`
	Supplies    levels.Supplies  `json:"supplies,omitzero"`
	Uniform     levels.GuardKind `json:"uniform,omitempty"`
	Guise       view.Guise       `json:"guise,omitempty"`
	Clouds      view.Clouds      `json:"clouds,omitzero"`
	Hiding      bool             `json:"hiding"`
	Invisible   bool             `json:"invisible"`
	Dragging    figureID         `json:"dragging"`
	Ghost       *pose.Pose       `json:"ghost,omitempty"`
	Sign        string           `json:"sign"`
	Haul        view.Haul        `json:"haul,omitzero"`
	HaulTotal   view.Haul        `json:"haul_total,omitzero"`
	Tally       view.Tally       `json:"tally,omitzero"`
	Checkpoints int              `json:"checkpoints,omitempty"`
	Fallen      string           `json:"fallen,omitempty"`
	Straggler   string           `json:"straggler,omitempty"`
	Skill       view.Skill       `json:"skill,omitempty"`
}

// figureID is a guard's number plus one, or one of these.
type figureID int

const (
	nobody    figureID = 0
	thePlayer figureID = -1
)

type storedProp struct {
	Number int          `json:"number"`
	Thing  levels.Thing `json:"thing"`
	Locked bool         `json:"locked,omitempty"`
	Off    bool         `json:"off,omitempty"`
	Bolted bool         `json:"bolted,omitempty"`
	Wedged bool         `json:"wedged,omitempty"`
	// Open is set only by 0.1.1, whose clips have no list of open doors.
	Open bool `json:"open,omitempty"`
}

// storedTile is a tile that differs from the level as it was loaded.
type storedTile struct {
	At   geom.Cell  `json:"at"`
	Tile world.Tile `json:"tile"`
}

type storedCue struct {
	Kind   view.CueKind `json:"kind"`
	Place  geom.Vec     `json:"place"`
	Target geom.Vec     `json:"target,omitzero"`
	Reach  float32      `json:"reach,omitempty"`
	Who    figureID     `json:"who,omitempty"`
	Text   string       `json:"text,omitempty"`
}

func (c *clip) pack(packer *flate.Writer) []byte {
	var data bytes.Buffer
	packer.Reset(&data)
	// Neither can fail: a buffer takes all, and no number here is NaN.
	_ = json.NewEncoder(packer).Encode(c)
	_ = packer.Close()
	return data.Bytes()
}

func unpack(data []byte) (*clip, error) {
	c := new(clip)
	return c, json.NewDecoder(io.LimitReader(flate.NewReader(bytes.NewReader(data)), largestClip)).Decode(c)
}
