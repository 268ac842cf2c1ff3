// Package treeview shows an agent's whole tree as a graph while it runs, says why a branch is not
// running, and edits the tree's file. docs/tree-editor.md is its manual.
//
// A [Pane] sits in the overlay, and reaches the game through a [Host]. Package filehost has one
// for any game that loads its trees with [ai.Systems.LoadTree]:
//
//	o.AddPane(treeview.New(filehost.New(sys, "trees", o)), ebiten.KeyT)
package treeview
