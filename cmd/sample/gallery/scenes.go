package gallery

// exhibits lists the scenes in the order of the menu.
func exhibits() []exhibit {
	return []exhibit{
		{gameName, "Coco's Climb, a whole game", newGame},
		{questName, "The Last Ember, another", newQuest},
		{"hello", "Loading in the background", newHello},
		{"sprites", "A stress test", newSprites},
		{"actions", "Moves, fades and scripts", newActions},
		{"transitions", "From scene to scene", newTransitions},
		{"time", "Slow, fast, pause, rewind", newTime},
		{"loading", "A loading screen", newLoading},
		{"sheets", "Frames and nine-patches", newSheets},
		{"aseprite", "Tags, layers and slices", newAseprite},
		{"skeleton", "Bones, blending and aiming", newSkeleton},
		{"text", "Labels in any language", newText},
		{"widgets", "A settings page and more", newWidgets},
		{skinsName, "One page in three looks", newSkins},
		{"languages", "Four languages, live", newLanguages},
		{"audio", "Music and effects", newAudio},
		{"tilemap", "Tiled maps to play and edit", newTilemap},
		{"ldtk", "A meadow made in LDtk", newLDtk},
		{"particles", "Fire, weather and explosions", newParticles},
		{"camera", "Following, parallax, split screen", newCamera},
		{"effects", "Shapes, masks and shaders", newEffects},
		{"lights", "Shadows, relief and materials", newCrypt},
		{"platformer", "Arcade physics", newPlatformer},
		{"joints", "Rigid bodies to drag", newJoints},
		{"crowd", "Paths round walls that you draw", newGarden},
		{"devices", "A 1000 Hz tracker", newDevices},
		{"window", "Size, cursor, closing and drops", newWindow},
	}
}
