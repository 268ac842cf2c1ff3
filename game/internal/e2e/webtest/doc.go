// Package webtest holds the test that plays the browser version in headless Chromium.
package webtest
