package levels

import "tiptoe/levels/spec"

// The built-in kinds of guard.
const (
	Patroller GuardKind = spec.Patroller
	Sentry    GuardKind = spec.Sentry
	Camera    GuardKind = "camera"
	Dog       GuardKind = "dog"
)

var guardTypes = []GuardType{{
	Kind: Patroller, Spellings: []string{"patrol"}, Help: "Walks a patrol", Tree: "guard.tree.yaml", Color: rgb(232, 236, 244),
	Sight: Sight{Range: 8, Angle: 90}, Walks: true, Patrols: true, Operates: true, Armed: true,
}, {
	Kind: Sentry, Help: "Stands at a post", Tree: "sentry.tree.yaml", Color: rgb(255, 225, 110),
	Sight: Sight{Range: 8, Angle: 90}, Walks: true, Operates: true, Armed: true,
}, {
	Kind: Camera, Help: "Turns to and fro, and shows its operator what it sees", Tree: "camera.tree.yaml", Color: rgb(110, 205, 245),
	Sight: Sight{Range: 9, Angle: 50}, Sweep: 90,
}, {
	Kind: Dog, Help: "Walks a patrol, and smells the player", Tree: "dog.tree.yaml", Color: rgb(170, 240, 130),
	Sight: Sight{Range: 5, Angle: 120}, Walks: true, Patrols: true, Nose: true,
}}
