<?php

use App\Http\Controllers\AuthController;
use App\Http\Controllers\DepositController;
use App\Http\Controllers\GameController;
use App\Http\Controllers\PixAccountController;
use App\Http\Controllers\WithdrawalController;
use App\Http\Middleware\Idempotency;
use Illuminate\Support\Facades\Route;

$once = config('casino.idempotency') ? [Idempotency::class] : [];

Route::post('auth/captcha', [AuthController::class, 'captcha']);
Route::get('games/apisv2', [GameController::class, 'providers']);
Route::get('games/listsv2', [GameController::class, 'index']);

Route::middleware(['throttle:120,1', ...$once])->group(function () {
    Route::post('auth/register2', [AuthController::class, 'register']);
    Route::post('auth/login2', [AuthController::class, 'login']);
});

Route::middleware('auth')->group(function () {
    Route::get('auth/me', [AuthController::class, 'me']);
    Route::get('payment/online/list', [DepositController::class, 'methods']);
    Route::post('recharge/list', [DepositController::class, 'index']);
    Route::get('memberbanks/display', [PixAccountController::class, 'index']);
    Route::get('drawing/rules', [WithdrawalController::class, 'rules']);
    Route::get('withdrawals', [WithdrawalController::class, 'index']);
});

Route::middleware(['auth', ...$once])->group(function () {
    Route::post('recharge/online', [DepositController::class, 'store']);
    Route::post('day7/day7LoginV2', [GameController::class, 'launch']);
    Route::post('member/drawing_pwd/set', [WithdrawalController::class, 'setPin']);
    Route::post('memberbanks/save', [PixAccountController::class, 'store']);
    Route::post('drawing', [WithdrawalController::class, 'store']);
});
