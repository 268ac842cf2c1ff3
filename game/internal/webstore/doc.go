// Package webstore keeps text files in a browser's localStorage, under "tiptoe/". It is empty on other platforms.
package webstore
