<?php

namespace App\Http\Controllers;

use App\Exceptions\Refusal;
use App\Models\Player;
use Illuminate\Http\JsonResponse;
use Illuminate\Http\Request;
use Illuminate\Support\Arr;
use Illuminate\Support\Facades\Cache;
use Illuminate\Support\Facades\Hash;
use Illuminate\Support\Str;

class AuthController extends Controller
{
    private const CAPTCHA_RULES = ['key' => 'required|string', 'captcha' => 'required|string'];

    public function captcha(): JsonResponse
    {
        $key = (string) Str::uuid();
        $answer = (string) random_int(10_000, 99_999);

        Cache::put("captcha.{$key}", $answer, now()->addMinutes(2));

        $svg = view('captcha', ['answer' => $answer])->render();

        return $this->ok(['key' => $key, 'image' => 'data:image/svg+xml;base64,'.base64_encode($svg)]);
    }

    public function register(Request $request): JsonResponse
    {
        $fields = $request->validate([
            'username' => 'required|string|alpha_dash|between:4,20|unique:players',
            'password' => 'required|string|between:6,64|confirmed',
            'full_name' => 'required|string|max:80',
            'phone' => 'required|string|regex:/^(\+55)?\d{10,11}$/',
            'referral_code' => 'nullable|string|exists:players',
        ] + self::CAPTCHA_RULES);

        $this->spendCaptcha($fields);

        $player = Player::create(Arr::only($fields, ['username', 'full_name', 'phone']) + [
            'password' => Hash::make($fields['password']),
            'referral_code' => Str::upper(Str::random(8)),
            'referrer_id' => Player::where('referral_code', $request->input('referral_code'))->value('id'),
        ]);

        return $this->ok(['token' => $player->issueToken()], 201);
    }

    public function login(Request $request): JsonResponse
    {
        $fields = $request->validate([
            'username' => 'required|string',
            'password' => 'required|string',
        ] + self::CAPTCHA_RULES);

        $this->spendCaptcha($fields);

        $player = Player::firstWhere('username', $fields['username']);

        if (! Hash::check($fields['password'], $player?->password)) {
            throw new Refusal('Usuário ou senha não conferem.');
        }

        return $this->ok(['token' => $player->issueToken()]);
    }

    public function me(Request $request): JsonResponse
    {
        return $this->ok($request->user());
    }

    private function spendCaptcha(array $fields): void
    {
        if (Cache::pull("captcha.{$fields['key']}") !== $fields['captcha']) {
            throw new Refusal('O código da imagem não confere.');
        }
    }
}
