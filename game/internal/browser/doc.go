// Package browser asks things of the page that the game runs in. On a desktop there is none, and its functions do nothing.
package browser
