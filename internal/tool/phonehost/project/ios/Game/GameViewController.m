#import "GameViewController.h"

@implementation GameViewController

- (void)viewDidLoad {
    [super viewDidLoad];
    NSString *support = NSSearchPathForDirectoriesInDomains(NSApplicationSupportDirectory, NSUserDomainMask, YES).firstObject;
    NSError *error = nil;
    if (!MobileStart([support stringByAppendingPathComponent:@"saves"], self, &error)) {
        [NSException raise:NSGenericException format:@"the game cannot start: %@", error];
    }
}

- (void)viewSafeAreaInsetsDidChange {
    [super viewSafeAreaInsetsDidChange];
    [self forwardInsets];
}

// The first insets may come before the view has a window to take the scale from.
- (void)viewDidLayoutSubviews {
    [super viewDidLayoutSubviews];
    [self forwardInsets];
}

- (void)forwardInsets {
    UIEdgeInsets points = self.view.safeAreaInsets;
    CGFloat scale = self.view.window.screen.nativeScale;
    MobileSetSafeInsets(lround(points.left * scale), lround(points.top * scale),
                        lround(points.right * scale), lround(points.bottom * scale));
}

// Ebitengine would only log the error, and leave a frozen picture.
- (void)onErrorOnGameUpdate:(NSError *)error {
    [NSException raise:NSGenericException format:@"the game stopped: %@", error];
}

- (void)didReceiveMemoryWarning {
    [super didReceiveMemoryWarning];
    MobileWarnLowMemory();
}

- (BOOL)prefersStatusBarHidden {
    return YES;
}

// iOS has no back button, and an app may not leave by itself.
- (void)leave {
}

// Runs a native method for the game. Every call must get one reply, now or later.
- (void)call:(int64_t)ticket method:(NSString *)method argument:(NSString *)argument {
    dispatch_async(dispatch_get_main_queue(), ^{
        if ([method isEqualToString:@"deviceName"]) {
            MobileReply(ticket, UIDevice.currentDevice.model, @"");
        } else if ([method isEqualToString:@"openLink"]) {
            [self openLink:argument ticket:ticket];
        } else {
            MobileReply(ticket, @"", @"there is no such method; add it to GameViewController.m");
        }
    });
}

- (void)openLink:(NSString *)link ticket:(int64_t)ticket {
    NSURL *url = [NSURL URLWithString:link];
    if (!url) {
        MobileReply(ticket, @"", @"the link is malformed");
        return;
    }
    [UIApplication.sharedApplication openURL:url options:[NSDictionary dictionary] completionHandler:^(BOOL opened) {
        MobileReply(ticket, @"", opened ? @"" : @"no app can open the link");
    }];
}

@end
