package settings

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"math"

	"tiptoe/ai/geom"
)

// A ghost's file has a place for every ghostStep ticks, in parts of which ghostUnit make a tile.
const ghostStep, ghostUnit = 4, 32

// longestGhost is the most ticks of a run that are kept: an hour's.
const longestGhost = 60 * 60 * 60

// ghost is the shape of a ghost's file.
type ghost struct {
	// Level says whose it is, for whoever opens the file.
	Level string `json:"level"`
	// Plan and Ticks tell whether it is still the best run on the same map.
	Plan  string `json:"plan"`
	Ticks int    `json:"ticks"`
	// Moves holds x and y of each place, less those of the one before.
	Moves [][2]int32 `json:"moves"`
}

func ghostFile(level Level) string {
	sum := sha256.Sum256([]byte(level.key()))
	return fmt.Sprintf("ghosts/%x.json", sum[:8])
}

// SaveGhost keeps where the player was after each tick, from 0 on, of the level's best run.
// The plan stands for the map, which a seed may change.
func (f *File) SaveGhost(level Level, plan string, places []geom.Vec) error {
	g, last := ghost{Level: level.key(), Plan: plan, Ticks: len(places) - 1}, [2]int32{}
	for tick := 0; tick < min(len(places), longestGhost)+ghostStep-1; tick += ghostStep {
		place := places[min(tick, len(places)-1)].Scale(ghostUnit)
		at := [2]int32{int32(math.Round(float64(place.X))), int32(math.Round(float64(place.Y)))}
		g.Moves, last = append(g.Moves, [2]int32{at[0] - last[0], at[1] - last[1]}), at
	}
	text, _ := json.Marshal(g) // It holds only text and whole numbers.
	if err := f.storage.Write(ghostFile(level), text); err != nil {
		return fmt.Errorf("cannot save the ghost of this run: %w", err)
	}
	return nil
}

// Ghost returns the places of a level's best run by tick, or nil if none that fits the plan can be read.
func (f *File) Ghost(level Level, plan string) (places []geom.Vec) {
	var g ghost
	best, won := f.BestOf(level)
	text, err := f.storage.Read(ghostFile(level))
	if !won || err != nil || json.Unmarshal(text, &g) != nil || g.Plan != plan || g.Ticks != best.Ticks {
		return nil
	}
	var at geom.Vec
	for i, move := range g.Moves[:min(len(g.Moves), longestGhost/ghostStep+1)] {
		to := at.Add(geom.V(float32(move[0]), float32(move[1])).Scale(1.0 / ghostUnit))
		for part := 1; i > 0 && part < ghostStep; part++ {
			places = append(places, at.Lerp(to, float32(part)/ghostStep))
		}
		places, at = append(places, to), to
	}
	return places
}
