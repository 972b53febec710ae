// The limits of iOS and Safari that a page can learn only from the browser's name and version.

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
export function isIos(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  return /iPhone|iPad/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 0);
}

export function isHomeScreenApp(): boolean {
  return 'standalone' in navigator && navigator.standalone === true;
}

/** Whether the browser erases a site's storage after seven days without use. Safari does, and so does any browser on iOS. */
export function erasesStorage(): boolean {
  return !isHomeScreenApp() && (isIos() || /Macintosh.*Version\/.*Safari/.test(navigator.userAgent));
}

/** Before iOS 18.4, a home-screen app is granted a wake lock that does nothing. */
export function sleepsOnceInstalled(): boolean {
  const [, major, minor] = /(?:CPU (?:iPhone )?OS |Version\/)(\d+)[_.](\d+)/.exec(navigator.userAgent) ?? [];
  return isIos() && Number(major) * 100 + Number(minor) < 1804;
}
