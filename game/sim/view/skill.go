package view

import (
	"fmt"
	"slices"
	"strings"
)

// Skill is how hard a match is made for the player. It reads and writes as its word.
type Skill uint8

// The skills. The zero value is the rules as the manual gives them.
const (
	Normal Skill = iota
	Easy
	Hard
)

// Skills lists the skills from the easiest.
var Skills = [...]Skill{Easy, Normal, Hard}

var skillWords = []string{Normal: "normal", Easy: "easy", Hard: "hard"}

// Health is the number of hits that end a run.
func (s Skill) Health() int { return [...]int{Normal: FullHealth, Easy: 5, Hard: 2}[s] }

// NoticeRate multiplies how fast a guard who sees the player grows sure.
func (s Skill) NoticeRate() float32 { return [...]float32{Normal: 1, Easy: 0.55, Hard: 1.6}[s] }

func (s Skill) String() string { return skillWords[s] }

// MarshalText implements [encoding.TextMarshaler].
func (s Skill) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (s *Skill) UnmarshalText(word []byte) error {
	index := slices.Index(skillWords, strings.ToLower(string(word)))
	if index < 0 {
		return fmt.Errorf("%.20q is no skill; give easy, normal or hard", word)
	}
	*s = Skill(index)
	return nil
}
