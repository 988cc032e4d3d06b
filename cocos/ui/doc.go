// Package ui has the widgets of a title screen, a HUD and a settings page. They work with the
// mouse, fingers, the keyboard and gamepads. They need no art, and take a game's own from [SetTheme]
// and its languages from [SetTranslator].
//
// Every widget is a node that embeds a [Widget], and is anchored in its middle. It has a
// size of its own until it is given one with SetContentSize. A callback given to a
// constructor may be nil, and is called for what the player does, never for a setter.
// Widgets keep real time, so they work while the game is paused or slowed.
//
// The arrow keys and the pad stay the game's until a widget has the focus: call
// [Widget.Focus] on a menu or a page. Tab gives it at any time.
package ui
