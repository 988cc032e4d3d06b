// Package desktop is what a game needs of a desktop system besides its window: its files from
// any working folder, a log of a crash, and word that it is to end. In a browser it does nothing.
package desktop
