// biome-ignore-all lint/complexity/useArrowFunction: ES5
// The first use of `Intl` takes a slow phone a tenth of a second. It has that time to spare now,
// while the app is on its way, and not once the app is here.
if (window.requestIdleCallback) {
  requestIdleCallback(function () {
    ;(0).toLocaleString(document.documentElement.lang, { style: 'currency', currency: 'BRL' })
  })
}
