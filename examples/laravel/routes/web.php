<?php

use App\Http\Controllers\StandIns\BackOfficeController;
use App\Http\Controllers\StandIns\CashierController;
use App\Http\Controllers\StandIns\TableController;
use App\Models\Game;
use Illuminate\Support\Facades\Route;

// None of these asks who is calling, which is why the app listens on loopback only.

Route::get('pay/{deposit}', [CashierController::class, 'show'])->name('cashier');
Route::post('pay/{deposit}', [CashierController::class, 'update']);

Route::get('table/{ticket}', [TableController::class, 'show'])->name('table');
Route::post('table/{ticket}', [TableController::class, 'bet']);

Route::post('back-office/withdrawals/{withdrawal}/approve', [BackOfficeController::class, 'approve']);
Route::post('back-office/withdrawals/{withdrawal}/reject', [BackOfficeController::class, 'reject']);

Route::get('storage/games/{game:code}.svg', function (Game $game) {
    return response()->view('thumbnail', ['hue' => $game->id * 47 % 360])->header('Content-Type', 'image/svg+xml');
})->name('thumbnail');
