// Package skeleton animates characters with bones.
//
// [Load] reads a DragonBones file, and [Build] makes the same [Data] from code. Any number of
// [Skeleton] nodes share one Data, and those of one atlas are drawn in one batch.
//
//	data, err := skeleton.Load(d.Assets(), "hero_ske.json")
//	if err != nil {
//		return err
//	}
//	knight := skeleton.New(data)
//	knight.Play("walk")
//	scene.AddChild(knight)
//
// Lengths are in points with y up, and angles in degrees clockwise, as for a node. Everything
// here but [Build] belongs to the game goroutine.
package skeleton
