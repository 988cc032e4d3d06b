//go:build !js

package main

func pageScene() string { return "" }
