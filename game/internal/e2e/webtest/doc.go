// Package webtest holds the tests that play the browser version in headless Chromium.
package webtest
