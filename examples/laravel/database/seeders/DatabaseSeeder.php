<?php

namespace Database\Seeders;

use App\Models\Game;
use App\Models\PaymentMethod;
use App\Models\Player;
use App\Models\Provider;
use Illuminate\Database\Seeder;
use Illuminate\Support\Arr;
use Illuminate\Support\Facades\Hash;
use Illuminate\Support\Str;

class DatabaseSeeder extends Seeder
{
    public function run(): void
    {
        // Someone whose invitation a new player can accept.
        Player::create([
            'username' => 'anfitriao',
            'password' => Hash::make(Str::random()),
            'full_name' => 'Conta de Exemplo',
            'phone' => '11900000000',
            'referral_code' => 'AMIGO1',
        ]);

        PaymentMethod::insert([
            ['type' => 'pix', 'label' => 'Pix', 'min_cents' => 10_00, 'max_cents' => 5_000_00],
            ['type' => 'ted', 'label' => 'Transferência', 'min_cents' => 100_00, 'max_cents' => 20_000_00],
        ]);

        Provider::insert([
            ['code' => 'buriti', 'name' => 'Estúdio Buriti'],
            ['code' => 'jatoba', 'name' => 'Jatobá Jogos'],
        ]);

        $this->seedGames();
    }

    /** Forty-eight games, so that the lobby has more than one page. */
    private function seedGames(): void
    {
        $categories = ['Tesouro' => 'slot', 'Festa' => 'slot', 'Voo' => 'crash', 'Roleta' => 'live'];
        $birds = [
            'do Tucano', 'do Sabiá', 'da Garça', 'do Tuiuiú', 'da Seriema', 'do Carcará',
            'da Jandaia', 'do Uirapuru', 'da Coruja', 'do Guará', 'da Gralha', 'do Curió',
        ];

        foreach (Arr::crossJoin($birds, array_keys($categories)) as $index => [$bird, $theme]) {
            Game::create([
                'provider_code' => $index % 3 ? 'buriti' : 'jatoba',
                'code' => Str::slug("{$theme} {$bird}"),
                'name' => "{$theme} {$bird}",
                'category' => $categories[$theme],
            ]);
        }
    }
}
