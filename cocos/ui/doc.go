// Package ui has the widgets of a title screen, a HUD and a settings page.
package ui
