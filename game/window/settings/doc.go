// Package settings keeps the player's choices and best results between runs.
//
// [Open] reads them from a [Storage]: [UserStorage] for the user's config
// folder or the browser's localStorage, or a [Folder] of your own. Change the
// fields of the [File], or call [Settings.Offer] with a result, then [File.Save].
//
// Nothing that cannot be understood is overwritten. A damaged file, or one
// from a newer version, is set aside under another name.
package settings
