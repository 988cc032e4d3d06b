#import "GameViewController.h"

// Makes the window, and passes on background and foreground. Info.plist names it.
@interface SceneDelegate : UIResponder <UIWindowSceneDelegate>
@property(strong, nonatomic) UIWindow *window;
@end

@implementation SceneDelegate

// It outlives the scene, which iOS may drop and make again while the game lives on.
static GameViewController *game;

- (void)scene:(UIScene *)scene willConnectToSession:(UISceneSession *)session options:(UISceneConnectionOptions *)options {
    if (!game) {
        game = [[GameViewController alloc] initWithNibName:nil bundle:nil];
    }
    self.window = [[UIWindow alloc] initWithWindowScene:(UIWindowScene *)scene];
    self.window.rootViewController = game;
    [self.window makeKeyAndVisible];
}

- (void)sceneWillResignActive:(UIScene *)scene {
    MobileSetInBackground(YES);
    [game suspendGame];
}

- (void)sceneDidBecomeActive:(UIScene *)scene {
    [game resumeGame];
    MobileSetInBackground(NO);
}

@end

@interface AppDelegate : UIResponder <UIApplicationDelegate>
@end

@implementation AppDelegate
@end

int main(int argc, char *argv[]) {
    @autoreleasepool {
        return UIApplicationMain(argc, argv, nil, @"AppDelegate");
    }
}
